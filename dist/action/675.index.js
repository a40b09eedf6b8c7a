"use strict";exports.id=675;exports.ids=[675,906];exports.modules={9675:(function(A,O,i){i.d(O,{environmentOutputs:function(){return o},exportEnvironment:function(){return a}});var m=i(6760);var E=i.n(m);var h=i(3360);
var D=i(6092);var f=i(8390);var _=i(2915);var l=i(8157);function g(t){const[s=[],n=[]]=[process.env.PATH,t].map(d=>(0,f.Mc)(d,E().delimiter));const r=d=>{const c=new Set(n.slice(0,d));return s.filter(
p=>!c.has(p)).join("\n")===n.slice(d).join("\n")};const e=[...n.keys()].find(r);if(e===void 0){h.exportVariable("PATH",t);(0,l.N)(t)}const u=n.findIndex(d=>s.includes(d));(0,l.Z)(n.slice(0,e??Math.max(
0,u)))}function a({exports:t}){for(const{name:s,value:n}of t){const r=process.env[s];if((0,D.Ew)(process,s)==="PATH")g(n);else h.exportVariable(s,n);if(r===void 0)Reflect.deleteProperty(process.env,s);else
process.env[s]=r}}function o(t){const{target:s,cluster:n}=t;return{"gpu-vendor":s.vendor?.name??"none","gpu-count":s.gpus.length,"gpu-archs":s.archs.join(";"),cluster:n.kind,"cluster-hosts":JSON.stringify(
n.hosts),environment:JSON.stringify((0,_.NE)(t))}}}),8390:(function(A,O,i){i.d(O,{Mc:function(){return l},TP:function(){return f},hS:function(){return g},iC:function(){return a},q0:function(){return _}});
var m=i(968);var E=i(6906);var h=i(6092);var D=i(9628);const f="CMAKE_RIG_DETECTED";const _="variables";function l(o,t){return(0,m.Am)((o??"").split(t)).filter(Boolean)}function g(o){const t=new Map(Object.
entries(o.variables).map(([n,r])=>[(0,h.Ew)(o,n),r]));const{delimiter:s}=(0,E.wG)(o);for(const[n,r]of new URLSearchParams(t.get(f))){const e=(0,h.Ew)(o,n);if(e==="PATH"){t.set(e,l(t.get(e),s).filter(u=>u!==
r).join(s))}else if(t.get(e)===r)t.delete(e)}t.delete(f);return Object.fromEntries(t)}class a{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,s,n){this.machine=t;
this.inherited=s;this.preserved=new Set(n.map(r=>(0,h.Ew)(t,r)))}get(t){const s=(0,h.Ew)(this.machine,t);const n=this.preserved.has(s)||s==="PATH";return this.byName.get(s)?.value??(n?this.inherited[t]:
void 0)??this.machine.variables[s]}isEdited(t){return this.byName.get((0,h.Ew)(this.machine,t))?.source===_}set(t,s,n,r){const e=(0,h.Ew)(this.machine,t);if(this.preserved.has(e))return;this.byName.set(
e,{name:t,value:s,source:n,shown:r});if(e!=="PATH")this.detected.delete(t)}setDetected(t,s,n){if(!s||this.get(t)||this.preserved.has((0,h.Ew)(this.machine,t)))return;this.set(t,s,n,s);this.detected.set(
t,s)}prepend(t,s,n){const{delimiter:r}=(0,E.wG)(this.machine);const e=l(this.get(t),r);const u=this.byName.get(t);const d=`${s}${r}${u?.shown??"\u2026"}`;this.set(t,(0,m.Am)([s,...e]).join(r),u?`${n};\
 ${u.source}`:n,d)}putOnPath(t,s){const{machine:n}=this;if(!n.files.isFolder(t)||(0,D.mY)(n,t))return;const r=(0,E.wG)(n);const e=(c,p)=>n.files.isProgram(r.join(c,(0,E.kX)(n,p)));const u=l(this.get("\
PATH"),r.delimiter);const d=u.find(c=>e(c,s))===t||e(t,"python3");if(u.includes(t)&&d)return;this.prepend("PATH",t,`the toolkit's ${s}`);if(!u.includes(t)&&!this.preserved.has("PATH")){this.detected.append(
"PATH",t)}}list(){const t=new URLSearchParams(this.detected);for(const[r,e]of new URLSearchParams(this.inherited[f])){if(r==="PATH"?!t.has(r,e):!this.byName.has((0,h.Ew)(this.machine,r))){t.append(r,e)}}
const s=t.size>0||this.inherited[f]!==void 0;const n={name:f,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...s?[n]:[]]}outdated(){return Object.keys(this.inherited).
filter(t=>t!==f&&this.get(t)===void 0)}}}),9628:(function(A,O,i){i.d(O,{Bz:function(){return g},EA:function(){return l},Zy:function(){return f},ll:function(){return _},mY:function(){return D}});var m=i(
5324);var E=i(6906);const h=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function D({files:a},o){return h.test(o)||h.test(a.realPath(o))}function f(a,o){const[t=[],s=[]]=[
a,o].map(r=>(r.match(/\d+/g)??[]).map(Number));const n=t.findIndex((r,e)=>r!==s[e]);return n<0?t.length-s.length:(t[n]??0)-(s[n]??-1)}function _(a,o,t){return a.files.list(o).filter(s=>t.test(s)).sort(
(s,n)=>f(n,s)).map(s=>(0,E.wG)(a).join(o,s))}function l(a,o){const t=(0,E.wG)(a.machine);return o.flatMap(s=>{const n=a.variable(s);if(n===void 0)return[];if(t.isAbsolute(n)&&a.machine.files.isFolder(
n)){return{root:t.resolve(n),source:s}}const r=n.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";a.fail(`${s}=${(0,m.TL)(n)} is not the full path of a folder\
 that exists.`,r);return[]})}function g(a,[o,...t]){const{files:s}=a.machine;const n=o&&t.find(({root:r})=>s.realPath(r)!==s.realPath(o.root));if(!n)return;a.warn(`${o.source} and ${n.source} name dif\
ferent toolkits, ${o.root} and ${n.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),2915:(function(A,O,i){i.d(O,{FJ:function(){return l},NE:function(){return _}});var m=i(
8390);var E=i(5324);var h=i(968);var D=i(8376);function f({exports:a}){return a.filter(({name:o,source:t})=>o!==m.TP&&t!==m.q0)}function _(a){const{target:o,toolkits:t,cluster:s}=a;const{vendor:n,gpus:r,
source:e,driver:u}=o;const d=f(a).map(c=>[c.name,{value:c.shown,source:c.source}]);return{gpu:{vendor:n?.name??"none",count:r.length,archs:o.archs.join(";"),driver:u,devices:r.map(({name:c,arch:p,uuid:P,
memoryMiB:M})=>({name:c,arch:p,uuid:P,memoryMiB:M})),leftOut:o.leftOut.map(({name:c,uuid:p,obstacle:P})=>({name:c,uuid:p,reason:P})),source:e},...Object.fromEntries([...t].map(([{toolkitName:c},p])=>[
c.toLowerCase(),p])),cluster:s,variables:Object.fromEntries(d)}}function l(a){const{target:o,toolkits:t,cluster:s}=a;const n=[...(0,h.Tr)(o.gpus.map(({name:d})=>d))].map(([d,c])=>`${c} \xD7 ${d}`);const r=s.
hosts.length>0?`, ${(0,E.hS)(s.hosts.length,"host")}: ${(0,E.KE)(s.hosts,4)}`:"";const e=a.exports.filter(({source:d})=>d===m.q0).length;const u=[["GPUs",n.join(", ")||"none",o.source??""],...[...t].map(
([{toolkitName:d},{version:c,root:p,source:P}])=>[d,`${c??"unknown version"} in ${p}`,P]),["Cluster",s.kind+r,""],...f(a).map(({name:d,shown:c,source:p})=>[d,c??"(not shown)",p]),...e>0?[[(0,E.hS)(e,"\
more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:u}]}function g({exports:a,outdated:o}){return[...o.map(t=>`unset ${shellQuote(t)}
`),...a.map(({name:t,value:s})=>`export ${t}=${shellQuote(s)}
`)].join("")}}),3059:(function(A,O,i){i.d(O,{Pf:function(){return t},RY:function(){return o},mK:function(){return l}});var m=i(1421);var E=i.n(m);var h=i(8500);var D=i.n(h);var f=i(1650);var _=i(7321);
const l=process.platform!=="win32";const g=2e3;function a({code:s,message:n}){return{status:void 0,startError:s??n}}class o{exit;process;hasEnded=false;constructor(n,r,e){const{cwd:u,variables:d,stdio:c,
isForeground:p}=e;try{const P=(0,m.spawn)(n,r,{cwd:u,env:d,stdio:c,detached:l&&!p});this.process=P;this.exit=new Promise(M=>{P.on("error",v=>{M(a(v))});P.on("exit",(v,w)=>{M(w?{status:void 0,signal:w}:
{status:v??1})})})}catch(P){if(!(0,f.Or)(P))throw P;this.exit=Promise.resolve(a(P))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(l&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(l?g:0);while(this.isRunning()&&Date.now()<n)await(0,h.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!l)(0,m.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,_.A)(this.pid);this.signalGroup("SIGKILL");for(const r of n)(0,f.CD)(()=>process.kill(r,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:r}=this;if(r===void 0)return false;return(0,f.CD)(()=>process.kill(l?-r:r,n))??false}}function t(s,n){for(const r of s)process.on(r,n);return()=>{for(const r of s)
process.off(r,n)}}}),6906:(function(A,O,i){i.d(O,{Kp:function(){return r},wG:function(){return t},kX:function(){return s},g8:function(){return o},K7:function(){return n}});var m=i(6760);var E=i.n(m);var h=i(
1650);var D=i(968);var f=i(2127);;const _=20;const l=4e6;const g=(0,D.RZ)(()=>new f.D);async function a(e,u,{cwd:d,variables:c,seconds:p=_}){const P=new AbortController;const M=setTimeout(()=>{P.abort(
`it did not answer within ${p} seconds`)},p*1e3);const v={cwd:d,variables:c,stopSignal:P.signal,mostCharacters:l};const w=await g().capture(e,u,v);clearTimeout(M);return w};function o(e){return{platform:process.
platform,cwd:e,variables:process.env,files:h.aq,probe:(u,d,c)=>a(u,d,{cwd:e,variables:c})}}function t({platform:e}){return e==="win32"?E().win32:E().posix}function s({platform:e},u){return e==="win32"&&
!/\.exe$/i.test(u)?`${u}.exe`:u}function n(e,u){const d=t(e);return(e.variables.PATH??e.variables.Path??"").split(d.delimiter).filter(c=>d.isAbsolute(c)).map(c=>d.join(c,s(e,u))).find(c=>e.files.isProgram(
c))}function r(e,u){const d=t(e);if(d.basename(u)===u)return n(e,u);const c=d.resolve(e.cwd,u);return[c,s(e,c)].find(p=>e.files.isProgram(p))}}),7321:(function(A,O,i){i.d(O,{A:function(){return D},C:function(){
return f}});var m=i(968);var E=i(1650);function h(){return E.aq.list("/proc").filter(_=>/^\d+$/.test(_)).map(_=>{const l=E.aq.read(`/proc/${_}/stat`)??"";const[,g,,a]=l.slice(l.lastIndexOf(")")+2).split(
" ");return{pid:Number(_),parent:Number(g),session:Number(a)}})}function D(_){const l=h();const g=(0,m.$z)(l,({parent:o})=>o);const a=new Set(l.filter(({session:o})=>o===_));for(const{pid:o}of a)for(const t of g.
get(o)??[])a.add(t);return[...a].map(({pid:o})=>o)}function f(){const _=/^Cpus_allowed_list:(.*)/m.exec(E.aq.read("/proc/self/status")??"")?.[1]??"";return[..._.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,l,g=l])=>Array.from({length:Number(g)-Number(l)+1},(a,o)=>Number(l)+o))}}),2127:(function(A,O,i){i.d(O,{D:function(){return a}});var m=i(7598);var E=i.n(m);var h=i(7030);var D=i.n(h);var f=i(3059);
const _=`mark=$1 parent=$2 groups=' '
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
`;const l=1e3;function g(o){return{status:void 0,stdout:"",stderr:o}}class a{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:t=false}={}){this.mark=t?String((0,m.randomInt)(2**30,2**31)):
"";if(f.mK){const s=["-c",_,"cmake-rig-watchdog",this.mark,String(process.pid)];const n=["pipe","ignore","ignore"];this.watchdog=new f.RY("/bin/sh",s,{cwd:"/",variables:{},stdio:n});this.watchdog.abandon();
const{input:r}=this.watchdog;if(r instanceof h.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const s of this.lingering)this.forgetIfEnded(s)},l).unref()}static async ofDaemons(){
const t=new a({findsDaemons:true});if(process.platform==="linux"){const s=`--locks=${t.mark}:`;await t.runSystemProgram("prlimit",["--pid",String(process.pid),s])}return t}start(t,s,n){const r=this.mark?
{...n.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:n.variables;const e=new f.RY(t,s,{...n,variables:r});if(e.pid!==void 0){this.watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(t,s,{cwd:n,variables:r,stopSignal:e,mostCharacters:u=Infinity}){if(e?.aborted)return Promise.resolve(g(String(e.
reason)));const d=this.start(t,s,{cwd:n,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(c=>{const p=v=>{d.kill();d.abandon();c(g(v))};const P=()=>{p(String(e?.reason))};const M=v=>new Promise(
w=>{let R="";v.setEncoding("utf8").on("data",T=>{R+=T;if(R.length>u)p("it does not stop printing")});v.on("close",()=>{w(R)})});e?.addEventListener("abort",P);void Promise.all([d.exit,...d.outputs.map(
M)]).then(([v,w="",R=""])=>{e?.removeEventListener("abort",P);if(v.startError)c(g(`it cannot be started (${v.startError})`));else if(v.signal)c(g(`it died of ${v.signal}`));else c({...v,stdout:w,stderr:R})})})}runSystemProgram(t,s){
const n=["-c",'command -p "$@"',"sh",t,...s];return this.capture("/bin/sh",n,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(t){if(t.isRunning())return;this.lingering.delete(t);this.watchdog?.input?.write(`remove ${String(t.pid)}
`)}}})};;
