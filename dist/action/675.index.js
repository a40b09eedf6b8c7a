"use strict";exports.id=675;exports.ids=[675,906];exports.modules={9675:(function(A,v,i){i.d(v,{environmentOutputs:function(){return o},exportEnvironment:function(){return a}});var m=i(6760);var _=i.n(m);var l=i(3360);
var M=i(6092);var f=i(8390);var P=i(2915);var p=i(8157);function g(e){const[n=[],t=[]]=[process.env.PATH,e].map(d=>(0,f.Mc)(d,_().delimiter));const s=d=>{const u=new Set(t.slice(0,d));return n.filter(
h=>!u.has(h)).join("\n")===t.slice(d).join("\n")};const r=[...t.keys()].find(s);if(r===void 0){l.exportVariable("PATH",e);(0,p.N)(e)}const c=t.findIndex(d=>n.includes(d));(0,p.Z)(t.slice(0,r??Math.max(
0,c)))}function a({exports:e}){for(const{name:n,value:t}of e){const s=process.env[n];if((0,M.Ew)(process,n)==="PATH")g(t);else l.exportVariable(n,t);if(s===void 0)Reflect.deleteProperty(process.env,n);else
process.env[n]=s}}function o(e){const{target:n,cluster:t}=e;return{"gpu-vendor":n.vendor?.name??"none","gpu-count":n.gpus.length,"gpu-archs":n.archs.join(";"),cluster:t.kind,"cluster-hosts":JSON.stringify(
t.hosts),environment:JSON.stringify((0,P.NE)(e))}}}),8390:(function(A,v,i){i.d(v,{Mc:function(){return p},TP:function(){return f},hS:function(){return g},iC:function(){return a},q0:function(){return P}});
var m=i(968);var _=i(6906);var l=i(6092);var M=i(9628);const f="CMAKE_RIG_DETECTED";const P="variables";function p(o,e){return(0,m.Am)((o??"").split(e)).filter(Boolean)}function g(o){const e=new Map(Object.
entries(o.variables).map(([t,s])=>[(0,l.Ew)(o,t),s]));const{delimiter:n}=(0,_.wG)(o);for(const[t,s]of new URLSearchParams(e.get(f))){const r=(0,l.Ew)(o,t);if(r==="PATH"){e.set(r,p(e.get(r),n).filter(c=>c!==
s).join(n))}else if(e.get(r)===s)e.delete(r)}e.delete(f);return Object.fromEntries(e)}class a{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(e,n,t){this.machine=e;
this.inherited=n;this.preserved=new Set(t.map(s=>(0,l.Ew)(e,s)))}get(e){const n=(0,l.Ew)(this.machine,e);const t=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(t?this.inherited[e]:
void 0)??this.machine.variables[n]}isEdited(e){return this.byName.get((0,l.Ew)(this.machine,e))?.source===P}set(e,n,t,s){const r=(0,l.Ew)(this.machine,e);if(this.preserved.has(r))return;this.byName.set(
r,{name:e,value:n,source:t,shown:s});if(r!=="PATH")this.detected.delete(e)}setDetected(e,n,t){if(!n||this.get(e)||this.preserved.has((0,l.Ew)(this.machine,e)))return;this.set(e,n,t,n);this.detected.set(
e,n)}prepend(e,n,t){const{delimiter:s}=(0,_.wG)(this.machine);const r=p(this.get(e),s);const c=this.byName.get(e);const d=`${n}${s}${c?.shown??"\u2026"}`;this.set(e,(0,m.Am)([n,...r]).join(s),c?`${t};\
 ${c.source}`:t,d)}putOnPath(e,n){const{machine:t}=this;if(!t.files.isFolder(e)||(0,M.mY)(t,e))return;const s=(0,_.wG)(t);const r=(u,h)=>t.files.isProgram(s.join(u,(0,_.kX)(t,h)));const c=p(this.get("\
PATH"),s.delimiter);const d=c.find(u=>r(u,n))===e||r(e,"python3");if(c.includes(e)&&d)return;this.prepend("PATH",e,`the toolkit's ${n}`);if(!c.includes(e)&&!this.preserved.has("PATH")){this.detected.append(
"PATH",e)}}list(){const e=new URLSearchParams(this.detected);for(const[s,r]of new URLSearchParams(this.inherited[f])){if(s==="PATH"?!e.has(s,r):!this.byName.has((0,l.Ew)(this.machine,s))){e.append(s,r)}}
const n=e.size>0||this.inherited[f]!==void 0;const t={name:f,value:e.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[t]:[]]}outdated(){return Object.keys(this.inherited).
filter(e=>e!==f&&this.get(e)===void 0)}}}),9628:(function(A,v,i){i.d(v,{Bz:function(){return g},EA:function(){return p},Zy:function(){return f},ll:function(){return P},mY:function(){return M}});var m=i(
5324);var _=i(6906);const l=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function M({files:a},o){return l.test(o)||l.test(a.realPath(o))}function f(a,o){const[e=[],n=[]]=[
a,o].map(s=>(s.match(/\d+/g)??[]).map(Number));const t=e.findIndex((s,r)=>s!==n[r]);return t<0?e.length-n.length:(e[t]??0)-(n[t]??-1)}function P(a,o,e){return a.files.list(o).filter(n=>e.test(n)).sort(
(n,t)=>f(t,n)).map(n=>(0,_.wG)(a).join(o,n))}function p(a,o){const e=(0,_.wG)(a.machine);return o.flatMap(n=>{const t=a.variable(n);if(t===void 0)return[];if(e.isAbsolute(t)&&a.machine.files.isFolder(
t)){return{root:e.resolve(t),source:n}}const s=t.includes(e.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";a.fail(`${n}=${(0,m.TL)(t)} is not the full path of a folder\
 that exists.`,s);return[]})}function g(a,[o,...e]){const{files:n}=a.machine;const t=o&&e.find(({root:s})=>n.realPath(s)!==n.realPath(o.root));if(!t)return;a.warn(`${o.source} and ${t.source} name dif\
ferent toolkits, ${o.root} and ${t.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),2915:(function(A,v,i){i.d(v,{FJ:function(){return p},NE:function(){return P}});var m=i(
8390);var _=i(5324);var l=i(968);var M=i(8376);function f({exports:a}){return a.filter(({name:o,source:e})=>o!==m.TP&&e!==m.q0)}function P(a){const{target:o,toolkits:e,cluster:n}=a;const{vendor:t,gpus:s,
source:r,driver:c}=o;const d=f(a).map(u=>[u.name,{value:u.shown,source:u.source}]);return{gpu:{vendor:t?.name??"none",count:s.length,archs:o.archs.join(";"),driver:c,devices:s.map(({name:u,arch:h,uuid:E,
memoryMiB:D})=>({name:u,arch:h,uuid:E,memoryMiB:D})),leftOut:o.leftOut.map(({name:u,uuid:h,obstacle:E})=>({name:u,uuid:h,reason:E})),source:r},...Object.fromEntries([...e].map(([{toolkitName:u},h])=>[
u.toLowerCase(),h])),cluster:n,variables:Object.fromEntries(d)}}function p(a){const{target:o,toolkits:e,cluster:n}=a;const t=[...(0,l.Tr)(o.gpus.map(({name:d})=>d))].map(([d,u])=>`${u} \xD7 ${d}`);const s=n.
hosts.length>0?`, ${(0,_.hS)(n.hosts.length,"host")}: ${(0,_.KE)(n.hosts,4)}`:"";const r=a.exports.filter(({source:d})=>d===m.q0).length;const c=[["GPUs",t.join(", ")||"none",o.source??""],...[...e].map(
([{toolkitName:d},{version:u,root:h,source:E}])=>[d,`${u??"unknown version"} in ${h}`,E]),["Cluster",n.kind+s,""],...f(a).map(({name:d,shown:u,source:h})=>[d,u??"(not shown)",h]),...r>0?[[(0,_.hS)(r,"\
more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:c}]}function g({exports:a,outdated:o}){return[...o.map(e=>`unset ${shellQuote(e)}
`),...a.map(({name:e,value:n})=>`export ${e}=${shellQuote(n)}
`)].join("")}}),3059:(function(A,v,i){i.d(v,{Pf:function(){return e},RY:function(){return o},mK:function(){return p}});var m=i(1421);var _=i.n(m);var l=i(8500);var M=i.n(l);var f=i(1650);var P=i(7321);
const p=process.platform!=="win32";const g=2e3;function a({code:n,message:t}){return{status:void 0,startError:n??t}}class o{exit;process;hasEnded=false;constructor(t,s,r){const{cwd:c,variables:d,stdio:u,
isForeground:h}=r;try{const E=(0,m.spawn)(t,s,{cwd:c,env:d,stdio:u,detached:p&&!h});this.process=E;this.exit=new Promise(D=>{E.on("error",w=>{D(a(w))});E.on("exit",(w,O)=>{D(O?{status:void 0,signal:O}:
{status:w??1})})})}catch(E){if(!(0,f.Or)(E))throw E;this.exit=Promise.resolve(a(E))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(p&&this.isRunning())this.signalGroup(
"SIGTERM");const t=Date.now()+(p?g:0);while(this.isRunning()&&Date.now()<t)await(0,l.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!p)(0,m.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const t=(0,P.Ap)(this.pid);this.signalGroup("SIGKILL");for(const s of t)(0,f.CD)(()=>process.kill(s,"SIGKILL"))}abandon(){for(const t of this.outputs)t.destroy();this.
process?.unref()}signalGroup(t){const{pid:s}=this;if(s===void 0)return false;return(0,f.CD)(()=>process.kill(p?-s:s,t))??false}}function e(n,t){for(const s of n)process.on(s,t);return()=>{for(const s of n)
process.off(s,t)}}}),6906:(function(A,v,i){i.d(v,{Kp:function(){return s},wG:function(){return e},kX:function(){return n},g8:function(){return o},K7:function(){return t}});var m=i(6760);var _=i.n(m);var l=i(
1650);var M=i(968);var f=i(2127);;const P=20;const p=4e6;const g=(0,M.RZ)(()=>new f.D);async function a(r,c,{cwd:d,variables:u,seconds:h=P}){const E=new AbortController;const D=setTimeout(()=>{E.abort(
`it did not answer within ${h} seconds`)},h*1e3);const w={cwd:d,variables:u,stopSignal:E.signal,mostCharacters:p};const O=await g().capture(r,c,w);clearTimeout(D);return O};function o(r){return{platform:process.
platform,cwd:r,variables:process.env,files:l.aq,probe:(c,d,u)=>a(c,d,{cwd:r,variables:u})}}function e({platform:r}){return r==="win32"?_().win32:_().posix}function n({platform:r},c){return r==="win32"&&
!/\.exe$/i.test(c)?`${c}.exe`:c}function t(r,c){const d=e(r);return(r.variables.PATH??r.variables.Path??"").split(d.delimiter).filter(u=>d.isAbsolute(u)).map(u=>d.join(u,n(r,c))).find(u=>r.files.isProgram(
u))}function s(r,c){const d=e(r);if(d.basename(c)===c)return t(r,c);const u=d.resolve(r.cwd,c);return[u,n(r,u)].find(h=>r.files.isProgram(h))}}),7321:(function(A,v,i){i.d(v,{Ap:function(){return p},CN:function(){
return g},Qn:function(){return f},Uj:function(){return l},Wv:function(){return M},aj:function(){return P}});var m=i(968);var _=i(1650);function l(){return _.aq.list("/proc").map(Number).filter(Boolean)}
function M(a){const o=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(_.aq.read(`/proc/${a}/stat`)??"");if(!o)return void 0;const[,e="",n,t,s]=o;return{pid:a,name:e,parent:Number(t),session:Number(s),isAlive:n!==
"Z"}}function f(a,o){const e=_.aq.read(`/proc/${a}/environ`)?.split("\0");return e?.find(n=>n.startsWith(`${o}=`))?.slice(o.length+1)}function P(a){return/^Max file locks +(\S+)/m.exec(_.aq.read(`/pro\
c/${a}/limits`)??"")?.[1]}function p(a){const o=l().flatMap(t=>M(t)??[]);const e=(0,m.$z)(o,({parent:t})=>t);const n=new Set(o.filter(({session:t})=>t===a));for(const{pid:t}of n)for(const s of e.get(t)??
[])n.add(s);return[...n].map(({pid:t})=>t)}function g(){const a=/^Cpus_allowed_list:(.*)/m.exec(_.aq.read("/proc/self/status")??"")?.[1]??"";return[...a.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,o,e=o])=>Array.
from({length:Number(e)-Number(o)+1},(n,t)=>Number(o)+t))}}),2127:(function(A,v,i){i.d(v,{D:function(){return o},c:function(){return a}});var m=i(7598);var _=i.n(m);var l=i(7030);var M=i.n(l);var f=i(3059);
const P=`mark=$1 parent=$2 groups=' '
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
`;const p=1e3;function g(e){return{status:void 0,stdout:"",stderr:e}}function a(){return new Set(Object.keys(process.env).flatMap(e=>/^CMAKE_RIG_RUN_(\d+)$/.exec(e)?.[1]??[]))}class o{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,m.randomInt)(2**30,2**31)):"";if(f.mK){const t=["-c",P,"cmake-rig-watchdog",this.mark,String(process.pid)];const s=["pipe","ignore","ignore"];this.watchdog=
new f.RY("/bin/sh",t,{cwd:"/",variables:{},stdio:s});this.watchdog.abandon();const{input:r}=this.watchdog;if(r instanceof l.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const t of this.
lingering)this.forgetIfEnded(t)},p).unref()}static async ofDaemons(){const n=new o({findsDaemons:true});if(process.platform==="linux"){const t=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),t])}return n}start(n,t,s){const r=this.mark?{...s.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:s.variables;const c=new f.RY(n,t,{...s,variables:r});if(c.pid!==void 0){this.
watchdog?.input?.write(`add ${c.pid}
`);void c.exit.then(()=>{this.lingering.add(c);this.forgetIfEnded(c)})}return c}capture(n,t,{cwd:s,variables:r,stopSignal:c,mostCharacters:d=Infinity}){if(c?.aborted)return Promise.resolve(g(String(c.
reason)));const u=this.start(n,t,{cwd:s,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(h=>{const E=O=>{u.kill();u.abandon();h(g(O))};const D=()=>{E(String(c?.reason))};const w=O=>new Promise(
T=>{let R="";O.setEncoding("utf8").on("data",I=>{R+=I;if(R.length>d)E("it does not stop printing")});O.on("close",()=>{T(R)})});c?.addEventListener("abort",D);void Promise.all([u.exit,...u.outputs.map(
w)]).then(([O,T="",R=""])=>{c?.removeEventListener("abort",D);if(O.startError)h(g(`it cannot be started (${O.startError})`));else if(O.signal)h(g(`it died of ${O.signal}`));else h({...O,stdout:T,stderr:R})})})}runSystemProgram(n,t){
const s=["-c",'command -p "$@"',"sh",n,...t];return this.capture("/bin/sh",s,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;
