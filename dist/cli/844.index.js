"use strict";exports.id=844;exports.ids=[844];exports.modules={8144:(function(T,f,n){n.r(f);n.d(f,{runEnv:function(){return j}});var v=n(8161);var y=n(2869);var S=n(5324);var x=n(3024);var E=n.n(x);var A=n(8500);var p=n(
3059);var R=n(1650);;const M=["SIGINT","SIGTERM","SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2","SIGALRM"];const N=200;function D(){const a=(t,s)=>(0,R.CD)(()=>E().readlinkSync(`/proc/${t}/fd/${s}`));const o=R.
aq.list("/proc/self/fd").map(t=>({fd:Number(t),target:a(process.pid,Number(t))}));const u=(t,s)=>s.startsWith("pipe:")&&o.filter(r=>r.target===s).every(r=>r.fd>2)&&o.some(r=>r.target===s&&r.fd!==t)&&a(
process.ppid,t)!==s;return o.filter(({fd:t,target:s})=>s&&!s.startsWith("anon_inode:")&&!u(t,s)).map(({fd:t})=>t)}function G(){return new p.RY("/bin/sh",["-c","ulimit -c 0; exec cat"],{cwd:"/",variables:{
PATH:"/usr/bin:/bin"},stdio:["pipe","ignore","ignore"],isForeground:true})}async function L(a,o,u,t){let s=p.mK?G():void 0;let r=true;const d=async(l,{exit:e})=>{const h=await Promise.race([e,(0,A.setTimeout)(
N)]);if(!h?.signal)c.signal(l);else if(r&&s?.exit===e)s=G()};const i=(0,p.Pf)(M,l=>{if(s)void d(l,s)});const m=Array.from({length:Math.max(2,...t)+1},(l,e)=>e<=2||t.includes(e)?e:"ignore");const c=new p.
RY(a,o,{...u,stdio:m,isForeground:true});const g=await c.exit;r=false;i();s?.input?.destroy();return g}var U=n(8655);var $=n(2915);var W=n(2794);var I=n(8850);var O=n(4518);var P=n(8760);var F=n(2203);
;async function j(a,o,u){const[t,...s]=u;const r=D();const{report:d,ready:i}=await(0,O.z)(a,t?{command:u}:{isForShell:true});if(o.format==="json"&&!t){const e=i?.environment.exports.map(({name:C,value:H})=>[
C,H]);const h=i&&{environment:(0,$.N)(i.environment),exports:Object.fromEntries(e??[])};process.stdout.write((0,W.Q)(d,h));return(0,I.$u)(d)}await(0,P.x3)(o.verbose?d:{...d,listings:[]},o,process.stderr);
if(!i)return(0,I.$u)(d);if(!t){process.stdout.write((0,F.E)(o.shell).exporting(i.environment));return 0}const{status:m,signal:c,startError:g=""}=await L(t,s,{cwd:a.cwd,variables:(0,O.j)(i.environment)},
r);(0,U.v$)(i.folder);if(m!==void 0)return m;if(c){if(c!=="SIGUSR1")process.kill(process.pid,c);return 128+v.constants.signals[c]}const l=[(0,y.z3)("bad-usage",`${(0,S.TL)(t)} cannot be started (${g})\
.`)];await(0,P.x3)((0,I.EI)({diagnostics:l}),o,process.stderr);return g==="ENOENT"?127:126}}),3589:(function(T,f,n){n.d(f,{o:function(){return S}});var v=n(7598);var y=n.n(v);function S(x,E){return(0,
v.createHash)("sha256").update(x).digest("hex").slice(0,E)}})};;
