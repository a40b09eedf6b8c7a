"use strict";exports.id=103;exports.ids=[103,94];exports.modules={5962:(function(I,M,s){s.d(M,{f:function(){return r},t:function(){return l}});var g=s(2869);var h=s(3342);var m=s(578);var p=s(2375);var _=s(6877);const O=[
"flakyFailure","rerunFailure"];const f=["disabled","notrun"];function u(t){return n=>t.flatMap(({attributes:e})=>e.name===p.H3+n?e.value??"":[])}function a({attributes:{time:t=""}}){const n=t.trim()===
""?NaN:Number(t);return n>=0&&n<Infinity?n:NaN}function o(t,n){return{reason:n?.attributes.message??"",seconds:a(t),output:(0,_._z)(t,"system-out")?.text??""}}function d(t){const{name:n="",classname:e=n,
status:i="",file:E,line:R}=t.attributes;const T=["failed","lost","skipped"].find(v=>(0,_._z)(t,p.wK[v]));const P=t.children.filter(v=>O.includes(v.name));const D=u((0,_._z)(t,"properties")?.children??
[]);return{...o(t,T&&(0,_._z)(t,p.wK[T])),name:n,id:e,outcome:T??(f.includes(i)?"skipped":"passed"),failedAttempts:P.map(v=>o(v,v)),place:E===void 0?void 0:{file:E,line:Number(R)||void 0},cause:D("cau\
se")[0],command:D("command")[0],gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function r(t,n){const e=[];const i=await(0,_.cl)(t,["testcase","property"],E=>{if(E.name==="property")e.push(E);else if(E.
attributes.classname!==p.ZG)n(d(E))});return i??u(e)}function c(t){const n=g.Lp.find(e=>t.startsWith(`${e}: `));return n?{code:n,message:t.slice(n.length+2)}:{code:"bad-report",message:t}}async function l(t){
const n=[];const e=await r(t,P=>n.push({...P,seconds:P.seconds||0}));if(e instanceof h.HR)return e;const i=P=>e(P)[0]??"";const E=P=>Number(i(P))||0;const R={index:E("shard"),count:E("shards")};const T=R.
index>=1&&R.index<=R.count&&R.count<=m.b.shards;if(!i("split")||e("split").length>1||!T){return new h.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(n.length!==E("test\
s")){return new h.HR(`it has ${n.length} of its ${E("tests")} results, so it was changed after the run`)}return{provenance:{commit:i("commit"),changes:i("changes"),files:i("files"),configuration:i("co\
nfiguration"),options:i("options"),filters:i("filters")},split:i("split"),packedSplit:e("packed-split").join(""),shard:R,isMerged:i("merged")==="true",gpus:E("gpus"),mostGpus:E("most-gpus"),seconds:E(
"seconds"),errors:e("error"),warnings:e("warning").map(c),results:n}}}),2375:(function(I,M,s){s.d(M,{Az:function(){return p},H3:function(){return g},ZG:function(){return h},wK:function(){return m}});const g="\
cmake-rig.";const h=`${g}run`;const m={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function p({index:_,count:O}){return`shard-${_}-of-${O}`}}),7162:(function(I,M,s){s.d(M,{I:function(){
return p},t:function(){return _}});var g=s(6760);var h=s.n(g);var m=s(1650);async function p(O,f){const u=h().resolve(O,f);if(m.aq.isFile(u))return[u];const{globSync:a}=await Promise.all([s.e(6),s.e(382)]).
then(s.bind(s,3382));const o={absolute:true,dot:true,expandDirectories:false};const d=m.aq.isFolder(u)?a("**/*.xml",{...o,cwd:u}):a((0,m.sq)(f),{...o,cwd:O});return d.map(r=>h().normalize(r)).sort()}async function _(O,f){
return(await Promise.all(f.map(u=>p(O,u)))).flat()}}),8406:(function(I,M,s){s.d(M,{$H:function(){return f},C2:function(){return u},Mr:function(){return p},eI:function(){return m},iI:function(){return O},
pJ:function(){return a},s8:function(){return _}});var g=s(968);var h=s(2566);const m={disabled:"Disabled",itself:"It skipped itself"};function p(o,d,r){return{name:(0,h.Gg)(o),id:o.id,outcome:d,reason:r,
seconds:0,output:"",failedAttempts:[]}}function _({outcome:o,failedAttempts:d}){return o==="passed"&&d.length>0}function O({outcome:o}){return o==="failed"||o==="lost"}function f(o){return(0,g.$z)(o,({
id:d})=>d)}function u(o,d){return[...new Map([...f(o),...f(d)]).values()].flat()}function a(o){return o.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(I,M,s){s.d(
M,{$v:function(){return d},X:function(){return a},_z:function(){return u},cl:function(){return f}});var g=s(2560);var h=s.n(g);var m=s(3342);var p=s(1650);const _=2e5;class O extends Error{}async function f(r,c,l){
const t=[];const n=h().parser(true);n.onopentag=({name:e,attributes:i})=>{if(t.length===0&&!c.includes(e))return;const E={name:e,attributes:i,children:[],text:""};t.at(-1)?.children.push(E);t.push(E)};
n.onclosetag=()=>{const e=t.pop();if(e&&t.length===0)l(e)};n.ontext=n.oncdata=e=>{const i=t.at(-1);if(i)i.text=(i.text+e).slice(-_)};n.onerror=({message:e})=>{throw new O(`it is not XML in UTF-8, or i\
s cut short (${e.split("\n",1).join("")}, line ${n.line+1})`)};try{for await(const e of(0,p.w7)(r))n.write(e);n.close();return void 0}catch(e){if(e instanceof O||(0,p.Or)(e))return new m.HR(e.message);
throw e}}function u(r,c){return r?.children.find(l=>l.name===c)}function a(r){return r.replace(/[&<>"]/g,c=>`&#${c.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function o(r){
return a(r).replace(/[\t\n\r]/g,c=>`&#${c.charCodeAt(0)};`)}function d(r){return Object.entries(r).map(([c,l])=>l===void 0?"":` ${c}="${o(String(l))}"`).join("")}}),3866:(function(I,M,s){s.d(M,{NF:function(){
return l},sX:function(){return a},w:function(){return d}});var g=s(6760);var h=s.n(g);var m=s(2869);var p=s(3342);var _=s(5324);var O=s(5552);var f=s(1650);var u=s(6906);const a="CTestTestfile.cmake";
const o=["CMakeFiles","Testing","_deps"];async function d(t,n){const e=n.preset===void 0?void 0:await(await s.e(156).then(s.bind(s,7156))).readPreset((0,u.g8)(t),n.preset);if(e instanceof p.HR){return new p.
g7([(0,m.z3)("bad-usage",e.about("preset"))])}const i=n["build-dir"]??(e?h().relative(t,e.build)||".":O.PZ);return{folder:h().resolve(t,i),label:`build-dir ${(0,_.TL)(i)}`,preset:e}}const r=t=>f.aq.isFile(
h().join(t,"CMakeCache.txt"));function c(t){if(f.aq.isFile(h().join(t,a)))return[t];return f.aq.list(t).filter(n=>!o.includes(n)).sort().map(n=>h().join(t,n)).filter(n=>f.aq.realPath(n)===n&&!r(n)).flatMap(
n=>c(n))}function l(t){if(!f.aq.isFolder(t)){return new p.HR("the folder does not exist. Configure and build first, or give another build-dir or a preset")}if(f.aq.isFile(h().join(t,a)))return[t];const n=r(
t)?c(f.aq.realPath(t)):[];return n.length>0?n:new p.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(I,M,s){s.d(M,{TH:function(){return f},ZP:function(){return O},
m7:function(){return _}});var g=s(5324);var h=s(3589);const m=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const p=1e3;const _="--gtest_filter=";function O(u){const a=u?.find(o=>o.startsWith(
_))?.slice(_.length);return a&&!/[*?:-]/.test(a)?a:void 0}function f(u,a){const o=u.replace(m,"\u2026");const d=o===u?void 0:O(a);const r=(0,g.RK)(d?`${o} (${d})`:o);return r.length>p?`${r.slice(0,p)}\
\u2026 ${(0,h.o)(r,12)}`:r}}),2566:(function(I,M,s){s.d(M,{Dn:function(){return O},Gg:function(){return _},MI:function(){return f},_S:function(){return p}});var g=s(3342);var h=s(8137);var m=s(8866);function p(u){
let a;try{const d=u.search(/\{\s*"backtraceGraph"/);a=JSON.parse(u.slice(Math.max(0,d)))}catch{return new g.HR("ctest did not list the tests as JSON")}const o=a.backtraceGraph;return(a.tests??[]).map(
({name:d,command:r,backtrace:c,properties:l=[]},t)=>{const n={};for(const i of l)n[i.name]=i.value;const e=(0,m.TH)(d,r);return{number:t+1,name:d,id:e,command:r,properties:n,backtrace:{graph:o,node:c}}})}
function _({name:u,part:a}){return a?`${u} (part ${a.index+1} of ${a.count})`:u}function O({properties:u}){return u.MEASUREMENT?.find(({measurement:a})=>a===h.$)?.value}function f({properties:u,backtrace:a}){
const{graph:o,node:d=-1}=a;const r=[];for(let t=o?.nodes[d];t?.line;t=o?.nodes[t.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(o?.commands[t.command??-1]??""))break;r.unshift({file:o?.files[t.
file]??"",line:t.line})}const[,c,l]=/^(.+):(\d+)$/.exec(u.DEF_SOURCE_LINE??"")??[];return c?[{file:c,line:Number(l)},...r]:r}}),3059:(function(I,M,s){s.d(M,{Pf:function(){return c},RY:function(){return r},
mK:function(){return a}});var g=s(1421);var h=s.n(g);var m=s(8500);var p=s.n(m);var _=s(546);var O=s.n(_);var f=s(1650);var u=s(7321);const a=process.platform!=="win32";const o=2e3;function d({code:l,
message:t}){return{status:void 0,startError:l??t}}class r{exit;process;hasEnded=false;constructor(t,n,e){const{cwd:i,variables:E,stdio:R,isForeground:T}=e;try{const P=O()(t,n,{cwd:i,env:E,stdio:R,detached:a&&
!T});this.process=P;this.exit=new Promise(D=>{P.on("error",v=>{D(d(v))});P.on("exit",(v,C)=>{D(C?{status:void 0,signal:C}:{status:v??1})})})}catch(P){if(!(0,f.Or)(P))throw P;this.exit=Promise.resolve(
d(P))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(
t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(a&&this.isRunning())this.signalGroup("SIGTERM");const t=Date.now()+(a?o:0);while(this.isRunning()&&Date.now()<t)
await(0,m.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!a)(0,g.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,u.Ap)(this.pid);this.signalGroup(
"SIGKILL");for(const n of t)(0,f.CD)(()=>process.kill(n,"SIGKILL"))}abandon(){for(const t of this.outputs)t.destroy();this.process?.unref()}signalGroup(t){const{pid:n}=this;if(n===void 0)return false;
return(0,f.CD)(()=>process.kill(a?-n:n,t))??false}}function c(l,t){for(const n of l)process.on(n,t);return()=>{for(const n of l)process.off(n,t)}}}),3589:(function(I,M,s){s.d(M,{o:function(){return m}});
var g=s(7598);var h=s.n(g);function m(p,_){return(0,g.createHash)("sha256").update(p).digest("hex").slice(0,_)}}),6906:(function(I,M,s){s.d(M,{Kp:function(){return l},wG:function(){return d},kX:function(){
return r},g8:function(){return o},K7:function(){return c}});var g=s(6760);var h=s.n(g);var m=s(1650);var p=s(968);var _=s(2127);;const O=90;const f=4e6;const u=(0,p.RZ)(()=>new _.D);async function a(t,n,{
cwd:e,variables:i,seconds:E=O}){const R=new AbortController;const T=setTimeout(()=>{R.abort(`it did not answer within ${E} seconds`)},E*1e3);const P={cwd:e,variables:i,stopSignal:R.signal,mostCharacters:f};
const D=await u().capture(t,n,P);clearTimeout(T);return D};function o(t){return{platform:process.platform,cwd:t,variables:process.env,files:m.aq,probe:(n,e,i)=>a(n,e,{cwd:t,variables:i})}}function d({
platform:t}){return t==="win32"?h().win32:h().posix}function r({platform:t},n){return t==="win32"&&!/\.exe$/i.test(n)?`${n}.exe`:n}function c(t,n){const e=d(t);return(t.variables.PATH??t.variables.Path??
"").split(e.delimiter).filter(i=>e.isAbsolute(i)).map(i=>e.join(i,r(t,n))).find(i=>t.files.isProgram(i))}function l(t,n){const e=d(t);if(e.basename(n)===n)return c(t,n);const i=e.resolve(t.cwd,n);return[
i,r(t,i)].find(E=>t.files.isProgram(E))}}),2127:(function(I,M,s){s.d(M,{D:function(){return o},c:function(){return a}});var g=s(7598);var h=s.n(g);var m=s(7030);var p=s.n(m);var _=s(3059);const O=`mar\
k=$1 parent=$2 groups=' '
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
`;const f=1e3;function u(d){return{status:void 0,stdout:"",stderr:d}}function a(){return new Set(Object.keys(process.env).flatMap(d=>/^CMAKE_RIG_RUN_(\d+)$/.exec(d)?.[1]??[]))}class o{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,g.randomInt)(2**30,2**31)):"";if(_.mK){const c=["-c",O,"cmake-rig-watchdog",this.mark,String(process.pid)];const l=["pipe","ignore","ignore"];this.watchdog=
new _.RY("/bin/sh",c,{cwd:"/",variables:{},stdio:l});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof m.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const c of this.
lingering)this.forgetIfEnded(c)},f).unref()}static async ofDaemons(){const r=new o({findsDaemons:true});if(process.platform==="linux"){const c=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),c])}return r}start(r,c,l){const t=this.mark?{...l.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:l.variables;const n=new _.RY(r,c,{...l,variables:t});if(n.pid!==void 0){this.
watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(r,c,{cwd:l,variables:t,stopSignal:n,mostCharacters:e=Infinity}){if(n?.aborted)return Promise.resolve(u(String(n.
reason)));const i=this.start(r,c,{cwd:l,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(E=>{const R=D=>{i.kill();i.abandon();E(u(D))};const T=()=>{R(String(n?.reason))};const P=D=>new Promise(
v=>{let C="";D.setEncoding("utf8").on("data",A=>{C+=A;if(C.length>e)R("it does not stop printing")});D.on("close",()=>{v(C)})});n?.addEventListener("abort",T);void Promise.all([i.exit,...i.outputs.map(
P)]).then(([D,v="",C=""])=>{n?.removeEventListener("abort",T);if(D.startError)E(u(`it cannot be started (${D.startError})`));else if(D.signal)E(u(`it died of ${D.signal}`));else E({...D,stdout:v,stderr:C})})})}runSystemProgram(r,c){
const l=["-c",'command -p "$@"',"sh",r,...c];return this.capture("/bin/sh",l,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;
