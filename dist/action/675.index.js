"use strict";exports.id=675;exports.ids=[675,906];exports.modules={9675:(function(A,P,a){a.d(P,{environmentOutputs:function(){return i},exportEnvironment:function(){return c}});var m=a(6760);var _=a.n(m);var f=a(3360);
var v=a(6092);var p=a(8390);var g=a(2915);var l=a(8157);function h(t){const[n=[],e=[]]=[process.env.PATH,t].map(u=>(0,p.Mc)(u,_().delimiter));const o=u=>{const d=new Set(e.slice(0,u));return n.filter(
E=>!d.has(E)).join("\n")===e.slice(u).join("\n")};const s=[...e.keys()].find(o);if(s===void 0){f.exportVariable("PATH",t);(0,l.N)(t)}const r=e.findIndex(u=>n.includes(u));(0,l.Z)(e.slice(0,s??Math.max(
0,r)))}function c({exports:t}){for(const{name:n,value:e}of t){const o=process.env[n];if((0,v.Ew)(process,n)==="PATH")h(e);else f.exportVariable(n,e);if(o===void 0)Reflect.deleteProperty(process.env,n);else
process.env[n]=o}}function i(t){const{target:n,cluster:e}=t;return{"gpu-vendor":n.vendor?.name??"none","gpu-count":n.gpus.length,"gpu-archs":n.archs.join(";"),cluster:e.kind,"cluster-hosts":JSON.stringify(
e.hosts),environment:JSON.stringify((0,g.N)(t))}}}),8390:(function(A,P,a){a.d(P,{Mc:function(){return l},TP:function(){return p},hS:function(){return h},iC:function(){return c},q0:function(){return g}});
var m=a(968);var _=a(6906);var f=a(6092);var v=a(9628);const p="CMAKE_RIG_DETECTED";const g="variables";function l(i,t){return(0,m.Am)((i??"").split(t)).filter(Boolean)}function h(i){const t=new Map(Object.
entries(i.variables).map(([e,o])=>[(0,f.Ew)(i,e),o]));const{delimiter:n}=(0,_.wG)(i);for(const[e,o]of new URLSearchParams(t.get(p))){const s=(0,f.Ew)(i,e);if(s==="PATH"){t.set(s,l(t.get(s),n).filter(r=>r!==
o).join(n))}else if(t.get(s)===o)t.delete(s)}t.delete(p);return Object.fromEntries(t)}class c{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,e){this.machine=t;
this.inherited=n;this.preserved=new Set(e.map(o=>(0,f.Ew)(t,o)))}get(t){const n=(0,f.Ew)(this.machine,t);const e=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(e?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get((0,f.Ew)(this.machine,t))?.source===g}set(t,n,e,o){const s=(0,f.Ew)(this.machine,t);if(this.preserved.has(s))return;this.byName.set(
s,{name:t,value:n,source:e,shown:o});if(s!=="PATH")this.detected.delete(t)}setDetected(t,n,e){if(!n||this.get(t)||this.preserved.has((0,f.Ew)(this.machine,t)))return;this.set(t,n,e,n);this.detected.set(
t,n)}prepend(t,n,e){const{delimiter:o}=(0,_.wG)(this.machine);const s=l(this.get(t),o);const r=this.byName.get(t);const u=`${n}${o}${r?.shown??"\u2026"}`;this.set(t,(0,m.Am)([n,...s]).join(o),r?`${e};\
 ${r.source}`:e,u)}putOnPath(t,n){const{machine:e}=this;if(!e.files.isFolder(t)||(0,v.mY)(e,t))return;const o=(0,_.wG)(e);const s=(d,E)=>e.files.isProgram(o.join(d,(0,_.kX)(e,E)));const r=l(this.get("\
PATH"),o.delimiter);const u=r.find(d=>s(d,n))===t||s(t,"python3");if(r.includes(t)&&u)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!r.includes(t)&&!this.preserved.has("PATH")){this.detected.append(
"PATH",t)}}list(){const t=new URLSearchParams(this.detected);for(const[o,s]of new URLSearchParams(this.inherited[p])){if(o==="PATH"?!t.has(o,s):!this.byName.has((0,f.Ew)(this.machine,o))){t.append(o,s)}}
const n=t.size>0||this.inherited[p]!==void 0;const e={name:p,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[e]:[]]}outdated(){return Object.keys(this.inherited).
filter(t=>t!==p&&this.get(t)===void 0)}}}),9628:(function(A,P,a){a.d(P,{Bz:function(){return h},EA:function(){return l},Zy:function(){return p},ll:function(){return g},mY:function(){return v}});var m=a(
5324);var _=a(6906);const f=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function v({files:c},i){return f.test(i)||f.test(c.realPath(i))}function p(c,i){const[t=[],n=[]]=[
c,i].map(o=>(o.match(/\d+/g)??[]).map(Number));const e=t.findIndex((o,s)=>o!==n[s]);return e<0?t.length-n.length:(t[e]??0)-(n[e]??-1)}function g(c,i,t){return c.files.list(i).filter(n=>t.test(n)).sort(
(n,e)=>p(e,n)).map(n=>(0,_.wG)(c).join(i,n))}function l(c,i){const t=(0,_.wG)(c.machine);return i.flatMap(n=>{const e=c.variable(n);if(e===void 0)return[];if(t.isAbsolute(e)&&c.machine.files.isFolder(
e)){return{root:t.resolve(e),source:n}}const o=e.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";c.fail(`${n}=${(0,m.TL)(e)} is not the full path of a folder\
 that exists.`,o);return[]})}function h(c,[i,...t]){const{files:n}=c.machine;const e=i&&t.find(({root:o})=>n.realPath(o)!==n.realPath(i.root));if(!e)return;c.warn(`${i.source} and ${e.source} name dif\
ferent toolkits, ${i.root} and ${e.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),2915:(function(A,P,a){a.d(P,{F:function(){return g},N:function(){return p}});var m=a(
8390);var _=a(5324);var f=a(968);function v({exports:l}){return l.filter(({name:h,source:c})=>h!==m.TP&&c!==m.q0)}function p(l){const{target:h,toolkits:c,cluster:i}=l;const{vendor:t,gpus:n,source:e,driver:o}=h;
const s=v(l).map(r=>[r.name,{value:r.shown,source:r.source}]);return{gpu:{vendor:t?.name??"none",count:n.length,archs:h.archs.join(";"),driver:o,devices:n.map(({name:r,arch:u,uuid:d,memoryMiB:E})=>({name:r,
arch:u,uuid:d,memoryMiB:E})),leftOut:h.leftOut.map(({name:r,uuid:u,obstacle:d})=>({name:r,uuid:u,reason:d})),source:e},...Object.fromEntries([...c].map(([{toolkitName:r},u])=>[r.toLowerCase(),u])),cluster:i,
variables:Object.fromEntries(s)}}function g(l){const{target:h,toolkits:c,cluster:i}=l;const t=[...(0,f.Tr)(h.gpus.map(({name:s})=>s))].map(([s,r])=>`${r} \xD7 ${s}`);const n=i.hosts.length>0?`, ${(0,_.
hS)(i.hosts.length,"host")}: ${(0,_.KE)(i.hosts,4)}`:"";const e=l.exports.filter(({source:s})=>s===m.q0).length;const o=[["GPUs",t.join(", ")||"none",h.source??""],...[...c].map(([{toolkitName:s},{version:r,
root:u,source:d}])=>[s,`${r??"unknown version"} in ${u}`,d]),["Cluster",i.kind+n,""],...v(l).map(({name:s,shown:r,source:u})=>[s,r??"(not shown)",u]),...e>0?[[(0,_.hS)(e,"more variable"),"(not shown)",
m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:o}]}}),3059:(function(A,P,a){a.d(P,{Pf:function(){return e},RY:function(){return n},mK:function(){return c}});var m=a(1421);
var _=a.n(m);var f=a(8500);var v=a.n(f);var p=a(546);var g=a.n(p);var l=a(1650);var h=a(7321);const c=process.platform!=="win32";const i=2e3;function t({code:o,message:s}){return{status:void 0,startError:o??
s}}class n{exit;process;hasEnded=false;constructor(s,r,u){const{cwd:d,variables:E,stdio:R,isForeground:T}=u;try{const M=g()(s,r,{cwd:d,env:E,stdio:R,detached:c&&!T});this.process=M;this.exit=new Promise(
O=>{M.on("error",w=>{O(t(w))});M.on("exit",(w,D)=>{O(D?{status:void 0,signal:D}:{status:w??1})})})}catch(M){if(!(0,l.Or)(M))throw M;this.exit=Promise.resolve(t(M))}}get pid(){return this.process?.pid}get input(){
return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.
hasEnded}async stop(){if(c&&this.isRunning())this.signalGroup("SIGTERM");const s=Date.now()+(c?i:0);while(this.isRunning()&&Date.now()<s)await(0,f.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||
!this.isRunning())return;if(!c)(0,m.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const s=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const r of s)(0,l.CD)(()=>process.kill(r,"SIGK\
ILL"))}abandon(){for(const s of this.outputs)s.destroy();this.process?.unref()}signalGroup(s){const{pid:r}=this;if(r===void 0)return false;return(0,l.CD)(()=>process.kill(c?-r:r,s))??false}}function e(o,s){
for(const r of o)process.on(r,s);return()=>{for(const r of o)process.off(r,s)}}}),6906:(function(A,P,a){a.d(P,{Kp:function(){return o},wG:function(){return t},kX:function(){return n},g8:function(){return i},
K7:function(){return e}});var m=a(6760);var _=a.n(m);var f=a(1650);var v=a(968);var p=a(2127);;const g=90;const l=4e6;const h=(0,v.RZ)(()=>new p.D);async function c(s,r,{cwd:u,variables:d,seconds:E=g}){
const R=new AbortController;const T=setTimeout(()=>{R.abort(`it did not answer within ${E} seconds`)},E*1e3);const M={cwd:u,variables:d,stopSignal:R.signal,mostCharacters:l};const O=await h().capture(
s,r,M);clearTimeout(T);return O};function i(s){return{platform:process.platform,cwd:s,variables:process.env,files:f.aq,probe:(r,u,d)=>c(r,u,{cwd:s,variables:d})}}function t({platform:s}){return s==="w\
in32"?_().win32:_().posix}function n({platform:s},r){return s==="win32"&&!/\.exe$/i.test(r)?`${r}.exe`:r}function e(s,r){const u=t(s);return(s.variables.PATH??s.variables.Path??"").split(u.delimiter).
filter(d=>u.isAbsolute(d)).map(d=>u.join(d,n(s,r))).find(d=>s.files.isProgram(d))}function o(s,r){const u=t(s);if(u.basename(r)===r)return e(s,r);const d=u.resolve(s.cwd,r);return[d,n(s,d)].find(E=>s.
files.isProgram(E))}}),7321:(function(A,P,a){a.d(P,{Ap:function(){return l},CN:function(){return h},Qn:function(){return p},Uj:function(){return f},Wv:function(){return v},aj:function(){return g}});var m=a(
968);var _=a(1650);function f(){return _.aq.list("/proc").map(Number).filter(Boolean)}function v(c){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(_.aq.read(`/proc/${c}/stat`)??"");if(!i)return void 0;
const[,t="",n,e,o]=i;return{pid:c,name:t,parent:Number(e),session:Number(o),isAlive:n!=="Z"}}function p(c,i){const t=_.aq.read(`/proc/${c}/environ`)?.split("\0");return t?.find(n=>n.startsWith(`${i}=`))?.
slice(i.length+1)}function g(c){return/^Max file locks +(\S+)/m.exec(_.aq.read(`/proc/${c}/limits`)??"")?.[1]}function l(c){const i=f().flatMap(e=>v(e)??[]);const t=(0,m.$z)(i,({parent:e})=>e);const n=new Set(
i.filter(({session:e})=>e===c));for(const{pid:e}of n)for(const o of t.get(e)??[])n.add(o);return[...n].map(({pid:e})=>e)}function h(){const c=/^Cpus_allowed_list:(.*)/m.exec(_.aq.read("/proc/self/stat\
us")??"")?.[1]??"";return[...c.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,t=i])=>Array.from({length:Number(t)-Number(i)+1},(n,e)=>Number(i)+e))}}),2127:(function(A,P,a){a.d(P,{D:function(){return i},
c:function(){return c}});var m=a(7598);var _=a.n(m);var f=a(7030);var v=a.n(f);var p=a(3059);const g=`mark=$1 parent=$2 groups=' '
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
`;const l=1e3;function h(t){return{status:void 0,stdout:"",stderr:t}}function c(){return new Set(Object.keys(process.env).flatMap(t=>/^CMAKE_RIG_RUN_(\d+)$/.exec(t)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,m.randomInt)(2**30,2**31)):"";if(p.mK){const e=["-c",g,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new p.RY("/bin/sh",e,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof f.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const e of this.
lingering)this.forgetIfEnded(e)},l).unref()}static async ofDaemons(){const n=new i({findsDaemons:true});if(process.platform==="linux"){const e=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),e])}return n}start(n,e,o){const s=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const r=new p.RY(n,e,{...o,variables:s});if(r.pid!==void 0){this.
watchdog?.input?.write(`add ${r.pid}
`);void r.exit.then(()=>{this.lingering.add(r);this.forgetIfEnded(r)})}return r}capture(n,e,{cwd:o,variables:s,stopSignal:r,mostCharacters:u=Infinity}){if(r?.aborted)return Promise.resolve(h(String(r.
reason)));const d=this.start(n,e,{cwd:o,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(E=>{const R=O=>{d.kill();d.abandon();E(h(O))};const T=()=>{R(String(r?.reason))};const M=O=>new Promise(
w=>{let D="";O.setEncoding("utf8").on("data",I=>{D+=I;if(D.length>u)R("it does not stop printing")});O.on("close",()=>{w(D)})});r?.addEventListener("abort",T);void Promise.all([d.exit,...d.outputs.map(
M)]).then(([O,w="",D=""])=>{r?.removeEventListener("abort",T);if(O.startError)E(h(`it cannot be started (${O.startError})`));else if(O.signal)E(h(`it died of ${O.signal}`));else E({...O,stdout:w,stderr:D})})})}runSystemProgram(n,e){
const o=["-c",'command -p "$@"',"sh",n,...e];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;
