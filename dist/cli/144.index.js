"use strict";exports.id=144;exports.ids=[144];exports.modules={8144:(function(O,f,n){n.r(f);n.d(f,{runEnv:function(){return N}});var p=n(8161);var x=n(2869);var E=n(5324);var G=n(3059);;const u=["SIGINT","SIGTERM",
"SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2"];async function g(e,i,{cwd:a,variables:r}){const d=s=>{if(s!=="SIGINT"||!process.stdin.isTTY)o?.kill(s)};for(const s of u)process.on(s,d);const{child:o,finished:t}=(0,
G.ni)(e,i,{cwd:a,env:r,stdio:"inherit"});const c=await t;for(const s of u)process.off(s,d);return c}var T=n(8655);var l=n(2915);var h=n(2794);var v=n(8850);var I=n(9700);var S=n(692);;async function N(e,i,a){
const[r,...d]=a;const{report:o,ready:t}=await(0,I.z)(e,r?{command:a}:{isForShell:true});if(i.format==="json"&&!r){const $=t?.environment.exports.map(({name:R,value:j})=>[R,j]);const y=t&&{environment:(0,
l.NE)(t.environment),exports:Object.fromEntries($??[])};process.stdout.write((0,h.Q)(o,y));return(0,v.$u)(o)}await(0,S.x3)(i.verbose?o:{...o,listings:[]},i,process.stderr);if(!t)return(0,v.$u)(o);if(!r){
process.stdout.write((0,l.A2)(t.environment));return 0}const{status:c,signal:s,startError:m=""}=await g(r,d,{cwd:e.cwd,variables:(0,I.j)(t.environment)});(0,T.v$)(t.folder);if(c!==void 0)return c;if(s){
if(s!=="SIGUSR1")process.kill(process.pid,s);return 128+p.constants.signals[s]}const U=[(0,x.z3)("bad-usage",`${(0,E.TL)(r)} cannot be started (${m}).`)];await(0,S.x3)((0,v.EI)({diagnostics:U}),i,process.
stderr);return m==="ENOENT"?127:126}})};;
