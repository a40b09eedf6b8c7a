"use strict";exports.id=163;exports.ids=[163,906];exports.modules={5962:(function(A,v,e){e.d(v,{f:function(){return r},t:function(){return c}});var E=e(2869);var _=e(3342);var g=e(578);var M=e(2375);var f=e(6877);
const h=["flakyFailure","rerunFailure"];const m=["disabled","notrun"];function p(s){return t=>s.flatMap(({attributes:o})=>o.name===M.H3+t?o.value??"":[])}function a({attributes:{time:s=""}}){const t=s.
trim()===""?NaN:Number(s);return t>=0&&t<Infinity?t:NaN}function u(s,t){return{reason:t?.attributes.message??"",seconds:a(s),output:(0,f._z)(s,"system-out")?.text??""}}function l(s){const{name:t="",classname:o=t,
status:i="",file:d,line:O}=s.attributes;const R=["failed","lost","skipped"].find(I=>(0,f._z)(s,M.wK[I]));const D=s.children.filter(I=>h.includes(I.name));const P=p((0,f._z)(s,"properties")?.children??
[]);return{...u(s,R&&(0,f._z)(s,M.wK[R])),name:t,id:o,outcome:R??(m.includes(i)?"skipped":"passed"),failedAttempts:D.map(I=>u(I,I)),place:d===void 0?void 0:{file:d,line:Number(O)||void 0},cause:P("cau\
se")[0],command:P("command")[0],gpusNeeded:Number(P("gpus-needed")[0])||void 0}}async function r(s,t){const o=[];const i=await(0,f.cl)(s,["testcase","property"],d=>{if(d.name==="property")o.push(d);else if(d.
attributes.classname!==M.ZG)t(l(d))});return i??p(o)}function n(s){const t=E.Lp.find(o=>s.startsWith(`${o}: `));return t?{code:t,message:s.slice(t.length+2)}:{code:"bad-report",message:s}}async function c(s){
const t=[];const o=await r(s,D=>t.push({...D,seconds:D.seconds||0}));if(o instanceof _.HR)return o;const i=D=>o(D)[0]??"";const d=D=>Number(i(D))||0;const O={index:d("shard"),count:d("shards")};const R=O.
index>=1&&O.index<=O.count&&O.count<=g.b.shards;if(!i("split")||o("split").length>1||!R){return new _.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(t.length!==d("test\
s")){return new _.HR(`it has ${t.length} of its ${d("tests")} results, so it was changed after the run`)}return{provenance:{commit:i("commit"),changes:i("changes"),files:i("files"),configuration:i("co\
nfiguration"),options:i("options"),filters:i("filters")},split:i("split"),packedSplit:o("packed-split").join(""),shard:O,isMerged:i("merged")==="true",gpus:d("gpus"),mostGpus:d("most-gpus"),seconds:d(
"seconds"),errors:o("error"),warnings:o("warning").map(n),results:t}}}),2375:(function(A,v,e){e.d(v,{Az:function(){return M},H3:function(){return E},ZG:function(){return _},wK:function(){return g}});const E="\
cmake-rig.";const _=`${E}run`;const g={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function M({index:f,count:h}){return`shard-${f}-of-${h}`}}),7162:(function(A,v,e){e.d(v,{I:function(){
return M},t:function(){return f}});var E=e(6760);var _=e.n(E);var g=e(1650);async function M(h,m){const p=_().resolve(h,m);if(g.aq.isFile(p))return[p];const{globSync:a}=await Promise.all([e.e(6),e.e(382)]).
then(e.bind(e,3382));const u={absolute:true,dot:true,expandDirectories:false};const l=g.aq.isFolder(p)?a("**/*.xml",{...u,cwd:p}):a((0,g.sq)(m),{...u,cwd:h});return l.map(r=>_().normalize(r)).sort()}async function f(h,m){
return(await Promise.all(m.map(p=>M(h,p)))).flat()}}),8406:(function(A,v,e){e.d(v,{$H:function(){return h},C2:function(){return m},Mr:function(){return g},eI:function(){return _},iI:function(){return f},
pJ:function(){return p},s8:function(){return M}});var E=e(968);const _={disabled:"Disabled",itself:"It skipped itself"};function g({name:a,id:u},l,r){return{name:a,id:u,outcome:l,reason:r,seconds:0,output:"",
failedAttempts:[]}}function M({outcome:a,failedAttempts:u}){return a==="passed"&&u.length>0}function f({outcome:a}){return a==="failed"||a==="lost"}function h(a){return(0,E.$z)(a,({id:u})=>u)}function m(a,u){
return[...new Map([...h(a),...h(u)]).values()].flat()}function p(a){return a.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(A,v,e){e.d(v,{$v:function(){return l},
X:function(){return a},_z:function(){return p},cl:function(){return m}});var E=e(2560);var _=e.n(E);var g=e(3342);var M=e(1650);const f=2e5;class h extends Error{}async function m(r,n,c){const s=[];const t=_().
parser(true);t.onopentag=({name:o,attributes:i})=>{if(s.length===0&&!n.includes(o))return;const d={name:o,attributes:i,children:[],text:""};s.at(-1)?.children.push(d);s.push(d)};t.onclosetag=()=>{const o=s.
pop();if(o&&s.length===0)c(o)};t.ontext=t.oncdata=o=>{const i=s.at(-1);if(i)i.text=(i.text+o).slice(-f)};t.onerror=({message:o})=>{throw new h(`it is not XML in UTF-8, or is cut short (${o.split("\n",
1).join("")}, line ${t.line+1})`)};try{for await(const o of(0,M.w7)(r))t.write(o);t.close();return void 0}catch(o){if(o instanceof h||(0,M.Or)(o))return new g.HR(o.message);throw o}}function p(r,n){return r?.
children.find(c=>c.name===n)}function a(r){return r.replace(/[&<>"]/g,n=>`&#${n.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function u(r){return a(r).replace(/[\t\n\r]/g,
n=>`&#${n.charCodeAt(0)};`)}function l(r){return Object.entries(r).map(([n,c])=>c===void 0?"":` ${n}="${u(String(c))}"`).join("")}}),3059:(function(A,v,e){e.d(v,{Pf:function(){return l},RY:function(){
return u},mK:function(){return m}});var E=e(1421);var _=e.n(E);var g=e(8500);var M=e.n(g);var f=e(1650);var h=e(7321);const m=process.platform!=="win32";const p=2e3;function a({code:r,message:n}){return{
status:void 0,startError:r??n}}class u{exit;process;hasEnded=false;constructor(n,c,s){const{cwd:t,variables:o,stdio:i,isForeground:d}=s;try{const O=(0,E.spawn)(n,c,{cwd:t,env:o,stdio:i,detached:m&&!d});
this.process=O;this.exit=new Promise(R=>{O.on("error",D=>{R(a(D))});O.on("exit",(D,P)=>{R(P?{status:void 0,signal:P}:{status:D??1})})})}catch(O){if(!(0,f.Or)(O))throw O;this.exit=Promise.resolve(a(O))}}get pid(){
return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.
hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(m&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(m?p:0);while(this.isRunning()&&Date.now()<n)await(0,g.setTimeout)(
20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!m)(0,E.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const c of n)
(0,f.CD)(()=>process.kill(c,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:c}=this;if(c===void 0)return false;return(0,f.CD)(()=>process.kill(
m?-c:c,n))??false}}function l(r,n){for(const c of r)process.on(c,n);return()=>{for(const c of r)process.off(c,n)}}}),6906:(function(A,v,e){e.d(v,{Kp:function(){return c},wG:function(){return l},kX:function(){
return r},g8:function(){return u},K7:function(){return n}});var E=e(6760);var _=e.n(E);var g=e(1650);var M=e(968);var f=e(2127);;const h=20;const m=4e6;const p=(0,M.RZ)(()=>new f.D);async function a(s,t,{
cwd:o,variables:i,seconds:d=h}){const O=new AbortController;const R=setTimeout(()=>{O.abort(`it did not answer within ${d} seconds`)},d*1e3);const D={cwd:o,variables:i,stopSignal:O.signal,mostCharacters:m};
const P=await p().capture(s,t,D);clearTimeout(R);return P};function u(s){return{platform:process.platform,cwd:s,variables:process.env,files:g.aq,probe:(t,o,i)=>a(t,o,{cwd:s,variables:i})}}function l({
platform:s}){return s==="win32"?_().win32:_().posix}function r({platform:s},t){return s==="win32"&&!/\.exe$/i.test(t)?`${t}.exe`:t}function n(s,t){const o=l(s);return(s.variables.PATH??s.variables.Path??
"").split(o.delimiter).filter(i=>o.isAbsolute(i)).map(i=>o.join(i,r(s,t))).find(i=>s.files.isProgram(i))}function c(s,t){const o=l(s);if(o.basename(t)===t)return n(s,t);const i=o.resolve(s.cwd,t);return[
i,r(s,i)].find(d=>s.files.isProgram(d))}}),7321:(function(A,v,e){e.d(v,{Ap:function(){return m},CN:function(){return p},Qn:function(){return f},Uj:function(){return g},Wv:function(){return M},aj:function(){
return h}});var E=e(968);var _=e(1650);function g(){return _.aq.list("/proc").map(Number).filter(Boolean)}function M(a){const u=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(_.aq.read(`/proc/${a}/stat`)??
"");if(!u)return void 0;const[,l="",r,n,c]=u;return{pid:a,name:l,parent:Number(n),session:Number(c),isAlive:r!=="Z"}}function f(a,u){const l=_.aq.read(`/proc/${a}/environ`)?.split("\0");return l?.find(
r=>r.startsWith(`${u}=`))?.slice(u.length+1)}function h(a){return/^Max file locks +(\S+)/m.exec(_.aq.read(`/proc/${a}/limits`)??"")?.[1]}function m(a){const u=g().flatMap(n=>M(n)??[]);const l=(0,E.$z)(
u,({parent:n})=>n);const r=new Set(u.filter(({session:n})=>n===a));for(const{pid:n}of r)for(const c of l.get(n)??[])r.add(c);return[...r].map(({pid:n})=>n)}function p(){const a=/^Cpus_allowed_list:(.*)/m.
exec(_.aq.read("/proc/self/status")??"")?.[1]??"";return[...a.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,u,l=u])=>Array.from({length:Number(l)-Number(u)+1},(r,n)=>Number(u)+n))}}),2127:(function(A,v,e){
e.d(v,{D:function(){return u},c:function(){return a}});var E=e(7598);var _=e.n(E);var g=e(7030);var M=e.n(g);var f=e(3059);const h=`mark=$1 parent=$2 groups=' '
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
`;const m=1e3;function p(l){return{status:void 0,stdout:"",stderr:l}}function a(){return new Set(Object.keys(process.env).flatMap(l=>/^CMAKE_RIG_RUN_(\d+)$/.exec(l)?.[1]??[]))}class u{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,E.randomInt)(2**30,2**31)):"";if(f.mK){const n=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const c=["pipe","ignore","ignore"];this.watchdog=
new f.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:c});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof g.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},m).unref()}static async ofDaemons(){const r=new u({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return r}start(r,n,c){const s=this.mark?{...c.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:c.variables;const t=new f.RY(r,n,{...c,variables:s});if(t.pid!==void 0){this.
watchdog?.input?.write(`add ${t.pid}
`);void t.exit.then(()=>{this.lingering.add(t);this.forgetIfEnded(t)})}return t}capture(r,n,{cwd:c,variables:s,stopSignal:t,mostCharacters:o=Infinity}){if(t?.aborted)return Promise.resolve(p(String(t.
reason)));const i=this.start(r,n,{cwd:c,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(d=>{const O=P=>{i.kill();i.abandon();d(p(P))};const R=()=>{O(String(t?.reason))};const D=P=>new Promise(
I=>{let $="";P.setEncoding("utf8").on("data",w=>{$+=w;if($.length>o)O("it does not stop printing")});P.on("close",()=>{I($)})});t?.addEventListener("abort",R);void Promise.all([i.exit,...i.outputs.map(
D)]).then(([P,I="",$=""])=>{t?.removeEventListener("abort",R);if(P.startError)d(p(`it cannot be started (${P.startError})`));else if(P.signal)d(p(`it died of ${P.signal}`));else d({...P,stdout:I,stderr:$})})})}runSystemProgram(r,n){
const c=["-c",'command -p "$@"',"sh",r,...n];return this.capture("/bin/sh",c,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;
