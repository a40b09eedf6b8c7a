"use strict";exports.id=144;exports.ids=[144];exports.modules={8144:(function(H,g,s){s.r(g);s.d(g,{runEnv:function(){return j}});var G=s(8161);var y=s(2869);var R=s(5324);var N=s(3024);var T=s.n(N);var $=s(8500);var f=s(
3059);var x=s(1650);;const A=["SIGINT","SIGTERM","SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2","SIGALRM"];const P=200;function L(){const a=(n,t)=>(0,x.CD)(()=>T().readlinkSync(`/proc/${n}/fd/${t}`));const r=x.
aq.list("/proc/self/fd").map(n=>({fd:Number(n),target:a(process.pid,Number(n))}));const l=(n,t)=>t.startsWith("pipe:")&&r.filter(o=>o.target===t).every(o=>o.fd>2)&&r.some(o=>o.target===t&&o.fd!==n)&&a(
process.ppid,n)!==t;return r.filter(({fd:n,target:t})=>t&&!t.startsWith("anon_inode:")&&!l(n,t)).map(({fd:n})=>n)}function I(){return new f.RY("/bin/sh",["-c","ulimit -c 0; exec cat"],{cwd:"/",variables:{
PATH:"/usr/bin:/bin"},stdio:["pipe","ignore","ignore"],isForeground:true})}async function O(a,r,l,n){let t=f.mK?I():void 0;let o=true;const d=async(u,{exit:e})=>{const S=await Promise.race([e,(0,$.setTimeout)(
P)]);if(!S?.signal)c.signal(u);else if(o&&t?.exit===e)t=I()};const i=(0,f.Pf)(A,u=>{if(t)void d(u,t)});const v=Array.from({length:Math.max(2,...n)+1},(u,e)=>e<=2||n.includes(e)?e:"ignore");const c=new f.
RY(a,r,{...l,stdio:v,isForeground:true});const m=await c.exit;o=false;i();t?.input?.destroy();return m}var U=s(8655);var F=s(2915);var M=s(2794);var p=s(8850);var h=s(4728);var E=s(8760);var W=s(4584);
;async function j(a,r,l){const[n,...t]=l;const o=L();const{report:d,ready:i}=await(0,h.z)(a,n?{command:l}:{isForShell:true});if(r.format==="json"&&!n){const e=i?.environment.exports.map(({name:D,value:z})=>[
D,z]);const S=i&&{environment:(0,F.N)(i.environment),exports:Object.fromEntries(e??[])};process.stdout.write((0,M.Q)(d,S));return(0,p.$u)(d)}await(0,E.x3)(r.verbose?d:{...d,listings:[]},r,process.stderr);
if(!i)return(0,p.$u)(d);if(!n){process.stdout.write((0,W.E)(r.shell).exporting(i.environment));return 0}const{status:v,signal:c,startError:m=""}=await O(n,t,{cwd:a.cwd,variables:(0,h.j)(i.environment)},
o);(0,U.v$)(i.folder);if(v!==void 0)return v;if(c){if(c!=="SIGUSR1")process.kill(process.pid,c);return 128+G.constants.signals[c]}const u=[(0,y.z3)("bad-usage",`${(0,R.TL)(n)} cannot be started (${m})\
.`)];await(0,E.x3)((0,p.EI)({diagnostics:u}),r,process.stderr);return m==="ENOENT"?127:126}})};;
