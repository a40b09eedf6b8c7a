"use strict";exports.id=103;exports.ids=[103,906];exports.modules={5962:(function(I,M,s){s.d(M,{f:function(){return e},t:function(){return d}});var O=s(2869);var _=s(3342);var g=s(578);var E=s(2375);var p=s(6877);
const m=["flakyFailure","rerunFailure"];const l=["disabled","notrun"];function f(t){return n=>t.flatMap(({attributes:o})=>o.name===E.H3+n?o.value??"":[])}function a({attributes:{time:t=""}}){const n=t.
trim()===""?NaN:Number(t);return n>=0&&n<Infinity?n:NaN}function i(t,n){return{reason:n?.attributes.message??"",seconds:a(t),output:(0,p._z)(t,"system-out")?.text??""}}function c(t){const{name:n="",classname:o=n,
status:u="",file:h,line:P}=t.attributes;const R=["failed","lost","skipped"].find(T=>(0,p._z)(t,E.wK[T]));const v=t.children.filter(T=>m.includes(T.name));const D=f((0,p._z)(t,"properties")?.children??
[]);return{...i(t,R&&(0,p._z)(t,E.wK[R])),name:n,id:o,outcome:R??(l.includes(u)?"skipped":"passed"),failedAttempts:v.map(T=>i(T,T)),place:h===void 0?void 0:{file:h,line:Number(P)||void 0},cause:D("cau\
se")[0],command:D("command")[0],gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function e(t,n){const o=[];const u=await(0,p.cl)(t,["testcase","property"],h=>{if(h.name==="property")o.push(h);else if(h.
attributes.classname!==E.ZG)n(c(h))});return u??f(o)}function r(t){const n=O.Lp.find(o=>t.startsWith(`${o}: `));return n?{code:n,message:t.slice(n.length+2)}:{code:"bad-report",message:t}}async function d(t){
const n=[];const o=await e(t,v=>n.push({...v,seconds:v.seconds||0}));if(o instanceof _.HR)return o;const u=v=>o(v)[0]??"";const h=v=>Number(u(v))||0;const P={index:h("shard"),count:h("shards")};const R=P.
index>=1&&P.index<=P.count&&P.count<=g.b.shards;if(!u("split")||o("split").length>1||!R){return new _.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(n.length!==h("test\
s")){return new _.HR(`it has ${n.length} of its ${h("tests")} results, so it was changed after the run`)}return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("co\
nfiguration"),options:u("options"),filters:u("filters")},split:u("split"),packedSplit:o("packed-split").join(""),shard:P,isMerged:u("merged")==="true",gpus:h("gpus"),mostGpus:h("most-gpus"),seconds:h(
"seconds"),errors:o("error"),warnings:o("warning").map(r),results:n}}}),2375:(function(I,M,s){s.d(M,{Az:function(){return E},H3:function(){return O},ZG:function(){return _},wK:function(){return g}});const O="\
cmake-rig.";const _=`${O}run`;const g={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function E({index:p,count:m}){return`shard-${p}-of-${m}`}}),7162:(function(I,M,s){s.d(M,{I:function(){
return E},t:function(){return p}});var O=s(6760);var _=s.n(O);var g=s(1650);async function E(m,l){const f=_().resolve(m,l);if(g.aq.isFile(f))return[f];const{globSync:a}=await Promise.all([s.e(6),s.e(382)]).
then(s.bind(s,3382));const i={absolute:true,dot:true,expandDirectories:false};const c=g.aq.isFolder(f)?a("**/*.xml",{...i,cwd:f}):a((0,g.sq)(l),{...i,cwd:m});return c.map(e=>_().normalize(e)).sort()}async function p(m,l){
return(await Promise.all(l.map(f=>E(m,f)))).flat()}}),8406:(function(I,M,s){s.d(M,{$H:function(){return l},C2:function(){return f},Mr:function(){return E},eI:function(){return g},iI:function(){return m},
pJ:function(){return a},s8:function(){return p}});var O=s(968);var _=s(2566);const g={disabled:"Disabled",itself:"It skipped itself"};function E(i,c,e){return{name:(0,_.Gg)(i),id:i.id,outcome:c,reason:e,
seconds:0,output:"",failedAttempts:[]}}function p({outcome:i,failedAttempts:c}){return i==="passed"&&c.length>0}function m({outcome:i}){return i==="failed"||i==="lost"}function l(i){return(0,O.$z)(i,({
id:c})=>c)}function f(i,c){return[...new Map([...l(i),...l(c)]).values()].flat()}function a(i){return i.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(I,M,s){s.d(
M,{$v:function(){return c},X:function(){return a},_z:function(){return f},cl:function(){return l}});var O=s(2560);var _=s.n(O);var g=s(3342);var E=s(1650);const p=2e5;class m extends Error{}async function l(e,r,d){
const t=[];const n=_().parser(true);n.onopentag=({name:o,attributes:u})=>{if(t.length===0&&!r.includes(o))return;const h={name:o,attributes:u,children:[],text:""};t.at(-1)?.children.push(h);t.push(h)};
n.onclosetag=()=>{const o=t.pop();if(o&&t.length===0)d(o)};n.ontext=n.oncdata=o=>{const u=t.at(-1);if(u)u.text=(u.text+o).slice(-p)};n.onerror=({message:o})=>{throw new m(`it is not XML in UTF-8, or i\
s cut short (${o.split("\n",1).join("")}, line ${n.line+1})`)};try{for await(const o of(0,E.w7)(e))n.write(o);n.close();return void 0}catch(o){if(o instanceof m||(0,E.Or)(o))return new g.HR(o.message);
throw o}}function f(e,r){return e?.children.find(d=>d.name===r)}function a(e){return e.replace(/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function i(e){
return a(e).replace(/[\t\n\r]/g,r=>`&#${r.charCodeAt(0)};`)}function c(e){return Object.entries(e).map(([r,d])=>d===void 0?"":` ${r}="${i(String(d))}"`).join("")}}),3866:(function(I,M,s){s.d(M,{NF:function(){
return d},sX:function(){return a},w:function(){return c}});var O=s(6760);var _=s.n(O);var g=s(2869);var E=s(3342);var p=s(5324);var m=s(5552);var l=s(1650);var f=s(6906);const a="CTestTestfile.cmake";
const i=["CMakeFiles","Testing","_deps"];async function c(t,n){const o=n.preset===void 0?void 0:await(await s.e(156).then(s.bind(s,7156))).readPreset((0,f.g8)(t),n.preset);if(o instanceof E.HR){return new E.
g7([(0,g.z3)("bad-usage",o.about("preset"))])}const u=n["build-dir"]??(o?_().relative(t,o.build)||".":m.PZ);return{folder:_().resolve(t,u),label:`build-dir ${(0,p.TL)(u)}`,preset:o}}const e=t=>l.aq.isFile(
_().join(t,"CMakeCache.txt"));function r(t){if(l.aq.isFile(_().join(t,a)))return[t];return l.aq.list(t).filter(n=>!i.includes(n)).sort().map(n=>_().join(t,n)).filter(n=>l.aq.realPath(n)===n&&!e(n)).flatMap(
n=>r(n))}function d(t){if(!l.aq.isFolder(t)){return new E.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(l.aq.isFile(_().join(t,a)))return[t];const n=e(
t)?r(l.aq.realPath(t)):[];return n.length>0?n:new E.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(I,M,s){s.d(M,{TH:function(){return l},ZP:function(){return m},
m7:function(){return p}});var O=s(5324);var _=s(3589);const g=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const E=1e3;const p="--gtest_filter=";function m(f){const a=f?.find(i=>i.startsWith(
p))?.slice(p.length);return a&&!/[*?:-]/.test(a)?a:void 0}function l(f,a){const i=f.replace(g,"\u2026");const c=i===f?void 0:m(a);const e=(0,O.RK)(c?`${i} (${c})`:i);return e.length>E?`${e.slice(0,E)}\
\u2026 ${(0,_.o)(e,12)}`:e}}),2566:(function(I,M,s){s.d(M,{Dn:function(){return m},Gg:function(){return p},MI:function(){return l},_S:function(){return E}});var O=s(3342);var _=s(8137);var g=s(8866);function E(f){
let a;try{const c=f.search(/\{\s*"backtraceGraph"/);a=JSON.parse(f.slice(Math.max(0,c)))}catch{return new O.HR("ctest did not list the tests as JSON")}const i=a.backtraceGraph;return(a.tests??[]).map(
({name:c,command:e,backtrace:r,properties:d=[]},t)=>{const n={};for(const u of d)n[u.name]=u.value;const o=(0,g.TH)(c,e);return{number:t+1,name:c,id:o,command:e,properties:n,backtrace:{graph:i,node:r}}})}
function p({name:f,part:a}){return a?`${f} (part ${a.index+1} of ${a.count})`:f}function m({properties:f}){return f.MEASUREMENT?.find(({measurement:a})=>a===_.$)?.value}function l({properties:f,backtrace:a}){
const{graph:i,node:c=-1}=a;const e=[];for(let t=i?.nodes[c];t?.line;t=i?.nodes[t.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(i?.commands[t.command??-1]??""))break;e.unshift({file:i?.files[t.
file]??"",line:t.line})}const[,r,d]=/^(.+):(\d+)$/.exec(f.DEF_SOURCE_LINE??"")??[];return r?[{file:r,line:Number(d)},...e]:e}}),3059:(function(I,M,s){s.d(M,{Pf:function(){return c},RY:function(){return i},
mK:function(){return l}});var O=s(1421);var _=s.n(O);var g=s(8500);var E=s.n(g);var p=s(1650);var m=s(7321);const l=process.platform!=="win32";const f=2e3;function a({code:e,message:r}){return{status:void 0,
startError:e??r}}class i{exit;process;hasEnded=false;constructor(r,d,t){const{cwd:n,variables:o,stdio:u,isForeground:h}=t;try{const P=(0,O.spawn)(r,d,{cwd:n,env:o,stdio:u,detached:l&&!h});this.process=
P;this.exit=new Promise(R=>{P.on("error",v=>{R(a(v))});P.on("exit",(v,D)=>{R(D?{status:void 0,signal:D}:{status:v??1})})})}catch(P){if(!(0,p.Or)(P))throw P;this.exit=Promise.resolve(a(P))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(l&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(l?f:0);while(this.isRunning()&&Date.now()<r)await(0,g.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!l)(0,O.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,m.Ap)(this.pid);this.signalGroup("SIGKILL");for(const d of r)
(0,p.CD)(()=>process.kill(d,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:d}=this;if(d===void 0)return false;return(0,p.CD)(()=>process.kill(
l?-d:d,r))??false}}function c(e,r){for(const d of e)process.on(d,r);return()=>{for(const d of e)process.off(d,r)}}}),6906:(function(I,M,s){s.d(M,{Kp:function(){return d},wG:function(){return c},kX:function(){
return e},g8:function(){return i},K7:function(){return r}});var O=s(6760);var _=s.n(O);var g=s(1650);var E=s(968);var p=s(2127);;const m=20;const l=4e6;const f=(0,E.RZ)(()=>new p.D);async function a(t,n,{
cwd:o,variables:u,seconds:h=m}){const P=new AbortController;const R=setTimeout(()=>{P.abort(`it did not answer within ${h} seconds`)},h*1e3);const v={cwd:o,variables:u,stopSignal:P.signal,mostCharacters:l};
const D=await f().capture(t,n,v);clearTimeout(R);return D};function i(t){return{platform:process.platform,cwd:t,variables:process.env,files:g.aq,probe:(n,o,u)=>a(n,o,{cwd:t,variables:u})}}function c({
platform:t}){return t==="win32"?_().win32:_().posix}function e({platform:t},n){return t==="win32"&&!/\.exe$/i.test(n)?`${n}.exe`:n}function r(t,n){const o=c(t);return(t.variables.PATH??t.variables.Path??
"").split(o.delimiter).filter(u=>o.isAbsolute(u)).map(u=>o.join(u,e(t,n))).find(u=>t.files.isProgram(u))}function d(t,n){const o=c(t);if(o.basename(n)===n)return r(t,n);const u=o.resolve(t.cwd,n);return[
u,e(t,u)].find(h=>t.files.isProgram(h))}}),7321:(function(I,M,s){s.d(M,{Ap:function(){return l},CN:function(){return f},Qn:function(){return p},Uj:function(){return g},Wv:function(){return E},aj:function(){
return m}});var O=s(968);var _=s(1650);function g(){return _.aq.list("/proc").map(Number).filter(Boolean)}function E(a){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(_.aq.read(`/proc/${a}/stat`)??
"");if(!i)return void 0;const[,c="",e,r,d]=i;return{pid:a,name:c,parent:Number(r),session:Number(d),isAlive:e!=="Z"}}function p(a,i){const c=_.aq.read(`/proc/${a}/environ`)?.split("\0");return c?.find(
e=>e.startsWith(`${i}=`))?.slice(i.length+1)}function m(a){return/^Max file locks +(\S+)/m.exec(_.aq.read(`/proc/${a}/limits`)??"")?.[1]}function l(a){const i=g().flatMap(r=>E(r)??[]);const c=(0,O.$z)(
i,({parent:r})=>r);const e=new Set(i.filter(({session:r})=>r===a));for(const{pid:r}of e)for(const d of c.get(r)??[])e.add(d);return[...e].map(({pid:r})=>r)}function f(){const a=/^Cpus_allowed_list:(.*)/m.
exec(_.aq.read("/proc/self/status")??"")?.[1]??"";return[...a.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,c=i])=>Array.from({length:Number(c)-Number(i)+1},(e,r)=>Number(i)+r))}}),2127:(function(I,M,s){
s.d(M,{D:function(){return i},c:function(){return a}});var O=s(7598);var _=s.n(O);var g=s(7030);var E=s.n(g);var p=s(3059);const m=`mark=$1 parent=$2 groups=' '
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
`;const l=1e3;function f(c){return{status:void 0,stdout:"",stderr:c}}function a(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:e=false}={}){this.mark=e?String((0,O.randomInt)(2**30,2**31)):"";if(p.mK){const r=["-c",m,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new p.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof g.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},l).unref()}static async ofDaemons(){const e=new i({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${e.mark}:`;await e.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return e}start(e,r,d){const t=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const n=new p.RY(e,r,{...d,variables:t});if(n.pid!==void 0){this.
watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(e,r,{cwd:d,variables:t,stopSignal:n,mostCharacters:o=Infinity}){if(n?.aborted)return Promise.resolve(f(String(n.
reason)));const u=this.start(e,r,{cwd:d,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(h=>{const P=D=>{u.kill();u.abandon();h(f(D))};const R=()=>{P(String(n?.reason))};const v=D=>new Promise(
T=>{let C="";D.setEncoding("utf8").on("data",A=>{C+=A;if(C.length>o)P("it does not stop printing")});D.on("close",()=>{T(C)})});n?.addEventListener("abort",R);void Promise.all([u.exit,...u.outputs.map(
v)]).then(([D,T="",C=""])=>{n?.removeEventListener("abort",R);if(D.startError)h(f(`it cannot be started (${D.startError})`));else if(D.signal)h(f(`it died of ${D.signal}`));else h({...D,stdout:T,stderr:C})})})}runSystemProgram(e,r){
const d=["-c",'command -p "$@"',"sh",e,...r];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(e){if(e.isRunning())return;this.lingering.delete(e);this.watchdog?.input?.write(`remove ${String(e.pid)}
`)}}})};;
