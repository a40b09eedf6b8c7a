"use strict";exports.id=844;exports.ids=[844];exports.modules={8144:(function(T,i,t){t.r(i);t.d(i,{runEnv:function(){return R}});var e=t(8161);var l=t(2869);var f=t(5324);var d=t(3059);;const I=["SIGINT","SIGTERM",
"SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2"];async function G(a,o,c){const s=(0,d.Pf)(I,n=>{if(n!=="SIGINT"||!process.stdin.isTTY)u.signal(n)});const u=new d.RY(a,o,{...c,stdio:"inherit",isForeground:true});
const r=await u.exit;s();return r}var h=t(8655);var S=t(2915);var O=t(2794);var E=t(8850);var m=t(9213);var x=t(8760);;async function R(a,o,c){const[s,...u]=c;const{report:r,ready:n}=await(0,m.z)(a,s?
{command:c}:{isForShell:true});if(o.format==="json"&&!s){const y=n?.environment.exports.map(({name:P,value:L})=>[P,L]);const N=n&&{environment:(0,S.NE)(n.environment),exports:Object.fromEntries(y??[])};
process.stdout.write((0,O.Q)(r,N));return(0,E.$u)(r)}await(0,x.x3)(o.verbose?r:{...r,listings:[]},o,process.stderr);if(!n)return(0,E.$u)(r);if(!s){process.stdout.write((0,S.A2)(n.environment));return 0}
const{status:g,signal:v,startError:p=""}=await G(s,u,{cwd:a.cwd,variables:(0,m.j)(n.environment)});(0,h.v$)(n.folder);if(g!==void 0)return g;if(v){if(v!=="SIGUSR1")process.kill(process.pid,v);return 128+
e.constants.signals[v]}const U=[(0,l.z3)("bad-usage",`${(0,f.TL)(s)} cannot be started (${p}).`)];await(0,x.x3)((0,E.EI)({diagnostics:U}),o,process.stderr);return p==="ENOENT"?127:126}}),3589:(function(T,i,t){
t.d(i,{o:function(){return f}});var e=t(7598);var l=t.n(e);function f(d,I){return(0,e.createHash)("sha256").update(d).digest("hex").slice(0,I)}})};;
