"use strict";exports.id=144;exports.ids=[144];exports.modules={8144:(function(A,I,n){n.r(I);n.d(I,{runEnv:function(){return U}});var g=n(8161);var E=n(2869);var G=n(5324);var T=n(481);var y=n(3059);;const p=["SIGI\
NT","SIGTERM","SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2"];async function N(d,e,{cwd:c,variables:r,onOutput:f}){const o=f?["ignore","pipe","pipe"]:"inherit";const{child:t,finished:a}=(0,y.n)(d,e,{cwd:c,env:r,
stdio:o});if(!t)return a;for(const s of[t.stdout,t.stderr]){if(s){(0,T.createInterface)({input:s,crlfDelay:Infinity}).on("line",l=>f?.(`${l}
`))}}const i=s=>{if(s!=="SIGINT"||!process.stdin.isTTY)t.kill(s)};for(const s of p)process.on(s,i);const v=await a;for(const s of p)process.off(s,i);return v}var $=n(8655);var S=n(2915);var h=n(2794);
var u=n(8850);var m=n(1219);var x=n(692);;async function U(d,e,c){const[r,...f]=c;const{report:o,ready:t}=await(0,m.z)(d,r?c:void 0);if(e.format==="json"&&!r){const l=t?.environment.exports.map(({name:j,
value:z})=>[j,z]);const R=t&&{environment:(0,S.NE)(t.environment),exports:Object.fromEntries(l??[])};process.stdout.write((0,h.Q)(o,R));return(0,u.$u)(o)}await(0,x.x3)(e.verbose?o:{...o,listings:[]},e,
process.stderr);if(!t)return(0,u.$u)(o);if(!r){process.stdout.write((0,S.A2)(t.environment));return 0}const{status:a,signal:i,startError:v=""}=await N(r,f,{cwd:d.cwd,variables:(0,m.j)(t.environment)});
(0,$.v$)(t.folder);if(a!==void 0)return a;if(i){if(i!=="SIGUSR1")process.kill(process.pid,i);return 128+g.constants.signals[i]}const s=[(0,E.z3)("bad-usage",`${(0,G.TL)(r)} cannot be started (${v}).`)];
await(0,x.x3)((0,u.EI)({diagnostics:s}),e,process.stderr);return v==="ENOENT"?127:126}})};;
