"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(A,v,o){o.d(v,{environmentOutputs:function(){return a},exportEnvironment:function(){return c}});var p=o(6760);var E=o.n(p);var f=o(3360);
var O=o(6092);var _=o(8390);var P=o(2915);var l=o(8157);function h(t){const[n=[],e=[]]=[process.env.PATH,t].map(d=>(0,_.Mc)(d,E().delimiter));const i=d=>{const u=new Set(e.slice(0,d));return n.filter(
m=>!u.has(m)).join("\n")===e.slice(d).join("\n")};const s=[...e.keys()].find(i);if(s===void 0){f.exportVariable("PATH",t);(0,l.N)(t)}const r=e.findIndex(d=>n.includes(d));(0,l.Z)(e.slice(0,s??Math.max(
0,r)))}function c({exports:t}){for(const{name:n,value:e}of t){const i=process.env[n];if((0,O.Ew)(process,n)==="PATH")h(e);else f.exportVariable(n,e);if(i===void 0)Reflect.deleteProperty(process.env,n);else
process.env[n]=i}}function a(t){const{target:n,cluster:e}=t;return{"gpu-vendor":n.vendor?.name??"none","gpu-count":n.gpus.length,"gpu-archs":n.archs.join(";"),cluster:e.kind,"cluster-hosts":JSON.stringify(
e.hosts),environment:JSON.stringify((0,P.N)(t))}}}),8390:(function(A,v,o){o.d(v,{Mc:function(){return l},TP:function(){return _},hS:function(){return h},iC:function(){return c},q0:function(){return P}});
var p=o(968);var E=o(6906);var f=o(6092);var O=o(9628);const _="CMAKE_RIG_DETECTED";const P="variables";function l(a,t){return(0,p.Am)((a??"").split(t)).filter(Boolean)}function h(a){const t=new Map(Object.
entries(a.variables).map(([e,i])=>[(0,f.Ew)(a,e),i]));const{delimiter:n}=(0,E.wG)(a);for(const[e,i]of new URLSearchParams(t.get(_))){const s=(0,f.Ew)(a,e);if(s==="PATH"){t.set(s,l(t.get(s),n).filter(r=>r!==
i).join(n))}else if(t.get(s)===i)t.delete(s)}t.delete(_);return Object.fromEntries(t)}class c{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,e){this.machine=t;
this.inherited=n;this.preserved=new Set(e.map(i=>(0,f.Ew)(t,i)))}get(t){const n=(0,f.Ew)(this.machine,t);const e=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(e?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get((0,f.Ew)(this.machine,t))?.source===P}set(t,n,e,i){const s=(0,f.Ew)(this.machine,t);if(this.preserved.has(s))return;this.byName.set(
s,{name:t,value:n,source:e,shown:i});if(s!=="PATH")this.detected.delete(t)}setDetected(t,n,e){if(!n||this.get(t)||this.preserved.has((0,f.Ew)(this.machine,t)))return;this.set(t,n,e,n);this.detected.set(
t,n)}prepend(t,n,e){const{delimiter:i}=(0,E.wG)(this.machine);const s=l(this.get(t),i);const r=this.byName.get(t);const d=`${n}${i}${r?.shown??"\u2026"}`;this.set(t,(0,p.Am)([n,...s]).join(i),r?`${e};\
 ${r.source}`:e,d)}putOnPath(t,n){const{machine:e}=this;if(!e.files.isFolder(t)||(0,O.mY)(e,t))return;const i=(0,E.wG)(e);const s=(u,m)=>e.files.isProgram(i.join(u,(0,E.kX)(e,m)));const r=l(this.get("\
PATH"),i.delimiter);const d=r.find(u=>s(u,n))===t||s(t,"python3");if(r.includes(t)&&d)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!r.includes(t)&&!this.preserved.has("PATH")){this.detected.append(
"PATH",t)}}list(){const t=new URLSearchParams(this.detected);for(const[i,s]of new URLSearchParams(this.inherited[_])){if(i==="PATH"?!t.has(i,s):!this.byName.has((0,f.Ew)(this.machine,i))){t.append(i,s)}}
const n=t.size>0||this.inherited[_]!==void 0;const e={name:_,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[e]:[]]}outdated(){return Object.keys(this.inherited).
filter(t=>t!==_&&this.get(t)===void 0)}}}),9628:(function(A,v,o){o.d(v,{Bz:function(){return h},EA:function(){return l},Zy:function(){return _},ll:function(){return P},mY:function(){return O}});var p=o(
5324);var E=o(6906);const f=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function O({files:c},a){return f.test(a)||f.test(c.realPath(a))}function _(c,a){const[t=[],n=[]]=[
c,a].map(i=>(i.match(/\d+/g)??[]).map(Number));const e=t.findIndex((i,s)=>i!==n[s]);return e<0?t.length-n.length:(t[e]??0)-(n[e]??-1)}function P(c,a,t){return c.files.list(a).filter(n=>t.test(n)).sort(
(n,e)=>_(e,n)).map(n=>(0,E.wG)(c).join(a,n))}function l(c,a){const t=(0,E.wG)(c.machine);return a.flatMap(n=>{const e=c.variable(n);if(e===void 0)return[];if(t.isAbsolute(e)&&c.machine.files.isFolder(
e)){return{root:t.resolve(e),source:n}}const i=e.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";c.fail(`${n}=${(0,p.TL)(e)} is not the full path of a folder\
 that exists.`,i);return[]})}function h(c,[a,...t]){const{files:n}=c.machine;const e=a&&t.find(({root:i})=>n.realPath(i)!==n.realPath(a.root));if(!e)return;c.warn(`${a.source} and ${e.source} name dif\
ferent toolkits, ${a.root} and ${e.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),2915:(function(A,v,o){o.d(v,{F:function(){return P},N:function(){return _}});var p=o(
8390);var E=o(5324);var f=o(968);function O({exports:l}){return l.filter(({name:h,source:c})=>h!==p.TP&&c!==p.q0)}function _(l){const{target:h,toolkits:c,cluster:a}=l;const{vendor:t,gpus:n,source:e,driver:i}=h;
const s=O(l).map(r=>[r.name,{value:r.shown,source:r.source}]);return{gpu:{vendor:t?.name??"none",count:n.length,archs:h.archs.join(";"),driver:i,devices:n.map(({name:r,arch:d,uuid:u,memoryMiB:m})=>({name:r,
arch:d,uuid:u,memoryMiB:m})),leftOut:h.leftOut.map(({name:r,uuid:d,obstacle:u})=>({name:r,uuid:d,reason:u})),source:e},...Object.fromEntries([...c].map(([{toolkitName:r},d])=>[r.toLowerCase(),d])),cluster:a,
variables:Object.fromEntries(s)}}function P(l){const{target:h,toolkits:c,cluster:a}=l;const t=[...(0,f.Tr)(h.gpus.map(({name:s})=>s))].map(([s,r])=>`${r} \xD7 ${s}`);const n=a.hosts.length>0?`, ${(0,E.
hS)(a.hosts.length,"host")}: ${(0,E.KE)(a.hosts,4)}`:"";const e=l.exports.filter(({source:s})=>s===p.q0).length;const i=[["GPUs",t.join(", ")||"none",h.source??""],...[...c].map(([{toolkitName:s},{version:r,
root:d,source:u}])=>[s,`${r??"unknown version"} in ${d}`,u]),["Cluster",a.kind+n,""],...O(l).map(({name:s,shown:r,source:d})=>[s,r??"(not shown)",d]),...e>0?[[(0,E.hS)(e,"more variable"),"(not shown)",
p.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:i}]}}),3059:(function(A,v,o){o.d(v,{Pf:function(){return e},RY:function(){return n},mK:function(){return c}});var p=o(1421);
var E=o.n(p);var f=o(8500);var O=o.n(f);var _=o(546);var P=o.n(_);var l=o(1650);var h=o(7321);const c=process.platform!=="win32";const a=2e3;function t({code:i,message:s}){return{status:void 0,startError:i??
s}}class n{exit;process;hasEnded=false;constructor(s,r,d){const{cwd:u,variables:m,stdio:R,isForeground:T}=d;try{const M=P()(s,r,{cwd:u,env:m,stdio:R,detached:c&&!T});this.process=M;this.exit=new Promise(
g=>{M.on("error",w=>{g(t(w))});M.on("exit",(w,D)=>{g(D?{status:void 0,signal:D}:{status:w??1})})})}catch(M){if(!(0,l.Or)(M))throw M;this.exit=Promise.resolve(t(M))}}get pid(){return this.process?.pid}get input(){
return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.
hasEnded}async stop(){if(c&&this.isRunning())this.signalGroup("SIGTERM");const s=Date.now()+(c?a:0);while(this.isRunning()&&Date.now()<s)await(0,f.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||
!this.isRunning())return;if(!c)(0,p.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const s=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const r of s)(0,l.CD)(()=>process.kill(r,"SIGK\
ILL"))}abandon(){for(const s of this.outputs)s.destroy();this.process?.unref()}signalGroup(s){const{pid:r}=this;if(r===void 0)return false;return(0,l.CD)(()=>process.kill(c?-r:r,s))??false}}function e(i,s){
for(const r of i)process.on(r,s);return()=>{for(const r of i)process.off(r,s)}}}),6906:(function(A,v,o){o.d(v,{Kp:function(){return i},wG:function(){return t},kX:function(){return n},g8:function(){return a},
K7:function(){return e}});var p=o(6760);var E=o.n(p);var f=o(1650);var O=o(968);var _=o(2127);;const P=90;const l=4e6;const h=(0,O.RZ)(()=>new _.D);async function c(s,r,{cwd:d,variables:u,seconds:m=P}){
const R=new AbortController;const T=setTimeout(()=>{R.abort(`it did not answer within ${m} seconds`)},m*1e3);const M={cwd:d,variables:u,stopSignal:R.signal,mostCharacters:l};const g=await h().capture(
s,r,M);clearTimeout(T);return g};function a(s){return{platform:process.platform,cwd:s,variables:process.env,files:f.aq,probe:(r,d,u)=>c(r,d,{cwd:s,variables:u})}}function t({platform:s}){return s==="w\
in32"?E().win32:E().posix}function n({platform:s},r){return s==="win32"&&!/\.exe$/i.test(r)?`${r}.exe`:r}function e(s,r){const d=t(s);return(s.variables.PATH??s.variables.Path??"").split(d.delimiter).
filter(u=>d.isAbsolute(u)).map(u=>d.join(u,n(s,r))).find(u=>s.files.isProgram(u))}function i(s,r){const d=t(s);if(d.basename(r)===r)return e(s,r);const u=d.resolve(s.cwd,r);return[u,n(s,u)].find(m=>s.
files.isProgram(m))}}),2127:(function(A,v,o){o.d(v,{D:function(){return a},c:function(){return c}});var p=o(7598);var E=o.n(p);var f=o(7030);var O=o.n(f);var _=o(3059);const P=`mark=$1 parent=$2 group\
s=' '
while read -r change group; do
  case $change in
    add) groups="$groups$group " ;;
    remove) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
[ -n "$mark" ] || exit 0
for file in $(command -p grep -lsaE "CMAKE_RIG_RUN_$mark=|^Max file locks +$mark " /proc/[0-9]*/environ /proc/[0-9]*/limits); do
  pid=\${file#/proc/} pid=\${pid%/*}
  [ "$pid" = "$parent" ] || kill -s KILL "$pid"
done
`;const l=1e3;function h(t){return{status:void 0,stdout:"",stderr:t}}function c(){return new Set(Object.keys(process.env).flatMap(t=>/^CMAKE_RIG_RUN_(\d+)$/.exec(t)?.[1]??[]))}class a{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,p.randomInt)(2**30,2**31)):"";if(_.mK){const e=["-c",P,"cmake-rig-watchdog",this.mark,String(process.pid)];const i=["pipe","ignore","ignore"];this.watchdog=
new _.RY("/bin/sh",e,{cwd:"/",variables:{},stdio:i});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof f.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const e of this.
lingering)this.forgetIfEnded(e)},l).unref()}static async ofDaemons(){const n=new a({findsDaemons:true});if(process.platform==="linux"){const e=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),e])}return n}start(n,e,i){const s=this.mark?{...i.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:i.variables;const r=new _.RY(n,e,{...i,variables:s});if(r.pid!==void 0){this.
watchdog?.input?.write(`add ${r.pid}
`);void r.exit.then(()=>{this.lingering.add(r);this.forgetIfEnded(r)})}return r}capture(n,e,{cwd:i,variables:s,stopSignal:r,mostCharacters:d=Infinity}){if(r?.aborted)return Promise.resolve(h(String(r.
reason)));const u=this.start(n,e,{cwd:i,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(m=>{const R=g=>{u.kill();u.abandon();m(h(g))};const T=()=>{R(String(r?.reason))};const M=g=>new Promise(
w=>{let D="";g.setEncoding("utf8").on("data",I=>{D+=I;if(D.length>d)R("it does not stop printing")});g.on("close",()=>{w(D)})});r?.addEventListener("abort",T);void Promise.all([u.exit,...u.outputs.map(
M)]).then(([g,w="",D=""])=>{r?.removeEventListener("abort",T);if(g.startError)m(h(`it cannot be started (${g.startError})`));else if(g.signal)m(h(`it died of ${g.signal}`));else m({...g,stdout:w,stderr:D})})})}runSystemProgram(n,e){
const i=["-c",'command -p "$@"',"sh",n,...e];return this.capture("/bin/sh",i,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;
