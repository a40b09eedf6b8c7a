"use strict";exports.id=103;exports.ids=[103,906];exports.modules={5962:(function(T,M,s){s.d(M,{f:function(){return e},t:function(){return f}});var O=s(2869);var l=s(3342);var g=s(578);var p=s(2375);var E=s(6877);
const m=["flakyFailure","rerunFailure"];const _=["disabled","notrun"];function d(t){return n=>t.flatMap(({attributes:i})=>i.name===p.H3+n?i.value??"":[])}function o({attributes:{time:t=""}}){const n=t.
trim()===""?NaN:Number(t);return n>=0&&n<Infinity?n:NaN}function r(t,n){return{reason:n?.attributes.message??"",seconds:o(t),output:(0,E._z)(t,"system-out")?.text??""}}function c(t){const{name:n="",classname:i=n,
status:u="",file:h,line:v}=t.attributes;const I=["failed","lost","skipped"].find(R=>(0,E._z)(t,p.wK[R]));const P=t.children.filter(R=>m.includes(R.name));const D=d((0,E._z)(t,"properties")?.children??
[]);return{...r(t,I&&(0,E._z)(t,p.wK[I])),name:n,id:i,outcome:I??(_.includes(u)?"skipped":"passed"),failedAttempts:P.map(R=>r(R,R)),place:h===void 0?void 0:{file:h,line:Number(v)||void 0},cause:D("cau\
se")[0],command:D("command")[0],gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function e(t,n){const i=[];const u=await(0,E.cl)(t,["testcase","property"],h=>{if(h.name==="property")i.push(h);else if(h.
attributes.classname!==p.ZG)n(c(h))});return u??d(i)}function a(t){const n=O.Lp.find(i=>t.startsWith(`${i}: `));return n?{code:n,message:t.slice(n.length+2)}:{code:"bad-report",message:t}}async function f(t){
const n=[];const i=await e(t,P=>n.push({...P,seconds:P.seconds||0}));if(i instanceof l.HR)return i;const u=P=>i(P)[0]??"";const h=P=>Number(u(P))||0;const v={index:h("shard"),count:h("shards")};const I=v.
index>=1&&v.index<=v.count&&v.count<=g.b.shards;if(!u("split")||i("split").length>1||!I){return new l.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(n.length!==h("test\
s")){return new l.HR(`it has ${n.length} of its ${h("tests")} results, so it was changed after the run`)}return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("co\
nfiguration"),options:u("options"),filters:u("filters")},split:u("split"),packedSplit:i("packed-split").join(""),shard:v,isMerged:u("merged")==="true",gpus:h("gpus"),mostGpus:h("most-gpus"),seconds:h(
"seconds"),errors:i("error"),warnings:i("warning").map(a),results:n}}}),2375:(function(T,M,s){s.d(M,{Az:function(){return p},H3:function(){return O},ZG:function(){return l},wK:function(){return g}});const O="\
cmake-rig.";const l=`${O}run`;const g={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function p({index:E,count:m}){return`shard-${E}-of-${m}`}}),7162:(function(T,M,s){s.d(M,{I:function(){
return p},t:function(){return E}});var O=s(6760);var l=s.n(O);var g=s(1650);async function p(m,_){const d=l().resolve(m,_);if(g.aq.isFile(d))return[d];const{globSync:o}=await Promise.all([s.e(6),s.e(382)]).
then(s.bind(s,3382));const r={absolute:true,dot:true,expandDirectories:false};const c=g.aq.isFolder(d)?o("**/*.xml",{...r,cwd:d}):o((0,g.sq)(_),{...r,cwd:m});return c.map(e=>l().normalize(e)).sort()}async function E(m,_){
return(await Promise.all(_.map(d=>p(m,d)))).flat()}}),8406:(function(T,M,s){s.d(M,{$H:function(){return _},C2:function(){return d},Mr:function(){return p},eI:function(){return g},iI:function(){return m},
pJ:function(){return o},s8:function(){return E}});var O=s(968);var l=s(2566);const g={disabled:"Disabled",itself:"It skipped itself"};function p(r,c,e){return{name:(0,l.Gg)(r),id:r.id,outcome:c,reason:e,
seconds:0,output:"",failedAttempts:[]}}function E({outcome:r,failedAttempts:c}){return r==="passed"&&c.length>0}function m({outcome:r}){return r==="failed"||r==="lost"}function _(r){return(0,O.$z)(r,({
id:c})=>c)}function d(r,c){return[...new Map([..._(r),..._(c)]).values()].flat()}function o(r){return r.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(T,M,s){s.d(
M,{$v:function(){return c},X:function(){return o},_z:function(){return d},cl:function(){return _}});var O=s(2560);var l=s.n(O);var g=s(3342);var p=s(1650);const E=2e5;class m extends Error{}async function _(e,a,f){
const t=[];const n=l().parser(true);n.onopentag=({name:i,attributes:u})=>{if(t.length===0&&!a.includes(i))return;const h={name:i,attributes:u,children:[],text:""};t.at(-1)?.children.push(h);t.push(h)};
n.onclosetag=()=>{const i=t.pop();if(i&&t.length===0)f(i)};n.ontext=n.oncdata=i=>{const u=t.at(-1);if(u)u.text=(u.text+i).slice(-E)};n.onerror=({message:i})=>{throw new m(`it is not XML in UTF-8, or i\
s cut short (${i.split("\n",1).join("")}, line ${n.line+1})`)};try{for await(const i of(0,p.w7)(e))n.write(i);n.close();return void 0}catch(i){if(i instanceof m||(0,p.Or)(i))return new g.HR(i.message);
throw i}}function d(e,a){return e?.children.find(f=>f.name===a)}function o(e){return e.replace(/[&<>"]/g,a=>`&#${a.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function r(e){
return o(e).replace(/[\t\n\r]/g,a=>`&#${a.charCodeAt(0)};`)}function c(e){return Object.entries(e).map(([a,f])=>f===void 0?"":` ${a}="${r(String(f))}"`).join("")}}),3866:(function(T,M,s){s.d(M,{NF:function(){
return f},sX:function(){return o},w:function(){return c}});var O=s(6760);var l=s.n(O);var g=s(2869);var p=s(3342);var E=s(5324);var m=s(5552);var _=s(1650);var d=s(6906);const o="CTestTestfile.cmake";
const r=["CMakeFiles","Testing","_deps"];async function c(t,n){const i=n.preset===void 0?void 0:await(await s.e(156).then(s.bind(s,7156))).readPreset((0,d.g8)(t),n.preset);if(i instanceof p.HR){return new p.
g7([(0,g.z3)("bad-usage",i.about("preset"))])}const u=n["build-dir"]??(i?l().relative(t,i.build)||".":m.PZ);return{folder:l().resolve(t,u),label:`build-dir ${(0,E.TL)(u)}`,preset:i}}const e=t=>_.aq.isFile(
l().join(t,"CMakeCache.txt"));function a(t){if(_.aq.isFile(l().join(t,o)))return[t];return _.aq.list(t).filter(n=>!r.includes(n)).sort().map(n=>l().join(t,n)).filter(n=>_.aq.realPath(n)===n&&!e(n)).flatMap(
n=>a(n))}function f(t){if(!_.aq.isFolder(t)){return new p.HR("the folder does not exist. Configure and build first, or give another build-dir or a preset")}if(_.aq.isFile(l().join(t,o)))return[t];const n=e(
t)?a(_.aq.realPath(t)):[];return n.length>0?n:new p.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(T,M,s){s.d(M,{TH:function(){return _},ZP:function(){return m},
m7:function(){return E}});var O=s(5324);var l=s(3589);const g=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const p=1e3;const E="--gtest_filter=";function m(d){const o=d?.find(r=>r.startsWith(
E))?.slice(E.length);return o&&!/[*?:-]/.test(o)?o:void 0}function _(d,o){const r=d.replace(g,"\u2026");const c=r===d?void 0:m(o);const e=(0,O.RK)(c?`${r} (${c})`:r);return e.length>p?`${e.slice(0,p)}\
\u2026 ${(0,l.o)(e,12)}`:e}}),2566:(function(T,M,s){s.d(M,{Dn:function(){return m},Gg:function(){return E},MI:function(){return _},_S:function(){return p}});var O=s(3342);var l=s(8137);var g=s(8866);function p(d){
let o;try{const c=d.search(/\{\s*"backtraceGraph"/);o=JSON.parse(d.slice(Math.max(0,c)))}catch{return new O.HR("ctest did not list the tests as JSON")}const r=o.backtraceGraph;return(o.tests??[]).map(
({name:c,command:e,backtrace:a,properties:f=[]},t)=>{const n={};for(const u of f)n[u.name]=u.value;const i=(0,g.TH)(c,e);return{number:t+1,name:c,id:i,command:e,properties:n,backtrace:{graph:r,node:a}}})}
function E({name:d,part:o}){return o?`${d} (part ${o.index+1} of ${o.count})`:d}function m({properties:d}){return d.MEASUREMENT?.find(({measurement:o})=>o===l.$)?.value}function _({properties:d,backtrace:o}){
const{graph:r,node:c=-1}=o;const e=[];for(let t=r?.nodes[c];t?.line;t=r?.nodes[t.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(r?.commands[t.command??-1]??""))break;e.unshift({file:r?.files[t.
file]??"",line:t.line})}const[,a,f]=/^(.+):(\d+)$/.exec(d.DEF_SOURCE_LINE??"")??[];return a?[{file:a,line:Number(f)},...e]:e}}),3059:(function(T,M,s){s.d(M,{Pf:function(){return a},RY:function(){return e},
mK:function(){return o}});var O=s(1421);var l=s.n(O);var g=s(8500);var p=s.n(g);var E=s(546);var m=s.n(E);var _=s(1650);var d=s(7321);const o=process.platform!=="win32";const r=2e3;function c({code:f,
message:t}){return{status:void 0,startError:f??t}}class e{exit;process;hasEnded=false;constructor(t,n,i){const{cwd:u,variables:h,stdio:v,isForeground:I}=i;try{const P=m()(t,n,{cwd:u,env:h,stdio:v,detached:o&&
!I});this.process=P;this.exit=new Promise(D=>{P.on("error",R=>{D(c(R))});P.on("exit",(R,C)=>{D(C?{status:void 0,signal:C}:{status:R??1})})})}catch(P){if(!(0,_.Or)(P))throw P;this.exit=Promise.resolve(
c(P))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(
t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(o&&this.isRunning())this.signalGroup("SIGTERM");const t=Date.now()+(o?r:0);while(this.isRunning()&&Date.now()<t)
await(0,g.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!o)(0,O.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,d.Ap)(this.pid);this.signalGroup(
"SIGKILL");for(const n of t)(0,_.CD)(()=>process.kill(n,"SIGKILL"))}abandon(){for(const t of this.outputs)t.destroy();this.process?.unref()}signalGroup(t){const{pid:n}=this;if(n===void 0)return false;
return(0,_.CD)(()=>process.kill(o?-n:n,t))??false}}function a(f,t){for(const n of f)process.on(n,t);return()=>{for(const n of f)process.off(n,t)}}}),6906:(function(T,M,s){s.d(M,{Kp:function(){return f},
wG:function(){return c},kX:function(){return e},g8:function(){return r},K7:function(){return a}});var O=s(6760);var l=s.n(O);var g=s(1650);var p=s(968);var E=s(2127);;const m=90;const _=4e6;const d=(0,
p.RZ)(()=>new E.D);async function o(t,n,{cwd:i,variables:u,seconds:h=m}){const v=new AbortController;const I=setTimeout(()=>{v.abort(`it did not answer within ${h} seconds`)},h*1e3);const P={cwd:i,variables:u,
stopSignal:v.signal,mostCharacters:_};const D=await d().capture(t,n,P);clearTimeout(I);return D};function r(t){return{platform:process.platform,cwd:t,variables:process.env,files:g.aq,probe:(n,i,u)=>o(
n,i,{cwd:t,variables:u})}}function c({platform:t}){return t==="win32"?l().win32:l().posix}function e({platform:t},n){return t==="win32"&&!/\.exe$/i.test(n)?`${n}.exe`:n}function a(t,n){const i=c(t);return(t.
variables.PATH??t.variables.Path??"").split(i.delimiter).filter(u=>i.isAbsolute(u)).map(u=>i.join(u,e(t,n))).find(u=>t.files.isProgram(u))}function f(t,n){const i=c(t);if(i.basename(n)===n)return a(t,
n);const u=i.resolve(t.cwd,n);return[u,e(t,u)].find(h=>t.files.isProgram(h))}}),7321:(function(T,M,s){s.d(M,{Ap:function(){return _},CN:function(){return d},Qn:function(){return E},Uj:function(){return g},
Wv:function(){return p},aj:function(){return m}});var O=s(968);var l=s(1650);function g(){return l.aq.list("/proc").map(Number).filter(Boolean)}function p(o){const r=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(l.aq.read(`/proc/${o}/stat`)??"");if(!r)return void 0;const[,c="",e,a,f]=r;return{pid:o,name:c,parent:Number(a),session:Number(f),isAlive:e!=="Z"}}function E(o,r){const c=l.aq.read(`/proc/${o}/en\
viron`)?.split("\0");return c?.find(e=>e.startsWith(`${r}=`))?.slice(r.length+1)}function m(o){return/^Max file locks +(\S+)/m.exec(l.aq.read(`/proc/${o}/limits`)??"")?.[1]}function _(o){const r=g().flatMap(
a=>p(a)??[]);const c=(0,O.$z)(r,({parent:a})=>a);const e=new Set(r.filter(({session:a})=>a===o));for(const{pid:a}of e)for(const f of c.get(a)??[])e.add(f);return[...e].map(({pid:a})=>a)}function d(){const o=/^Cpus_allowed_list:(.*)/m.
exec(l.aq.read("/proc/self/status")??"")?.[1]??"";return[...o.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,r,c=r])=>Array.from({length:Number(c)-Number(r)+1},(e,a)=>Number(r)+a))}}),2127:(function(T,M,s){
s.d(M,{D:function(){return r},c:function(){return o}});var O=s(7598);var l=s.n(O);var g=s(7030);var p=s.n(g);var E=s(3059);const m=`mark=$1 parent=$2 groups=' '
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
`;const _=1e3;function d(c){return{status:void 0,stdout:"",stderr:c}}function o(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class r{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:e=false}={}){this.mark=e?String((0,O.randomInt)(2**30,2**31)):"";if(E.mK){const a=["-c",m,"cmake-rig-watchdog",this.mark,String(process.pid)];const f=["pipe","ignore","ignore"];this.watchdog=
new E.RY("/bin/sh",a,{cwd:"/",variables:{},stdio:f});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof g.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const a of this.
lingering)this.forgetIfEnded(a)},_).unref()}static async ofDaemons(){const e=new r({findsDaemons:true});if(process.platform==="linux"){const a=`--locks=${e.mark}:`;await e.runSystemProgram("prlimit",[
"--pid",String(process.pid),a])}return e}start(e,a,f){const t=this.mark?{...f.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:f.variables;const n=new E.RY(e,a,{...f,variables:t});if(n.pid!==void 0){this.
watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(e,a,{cwd:f,variables:t,stopSignal:n,mostCharacters:i=Infinity}){if(n?.aborted)return Promise.resolve(d(String(n.
reason)));const u=this.start(e,a,{cwd:f,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(h=>{const v=D=>{u.kill();u.abandon();h(d(D))};const I=()=>{v(String(n?.reason))};const P=D=>new Promise(
R=>{let C="";D.setEncoding("utf8").on("data",A=>{C+=A;if(C.length>i)v("it does not stop printing")});D.on("close",()=>{R(C)})});n?.addEventListener("abort",I);void Promise.all([u.exit,...u.outputs.map(
P)]).then(([D,R="",C=""])=>{n?.removeEventListener("abort",I);if(D.startError)h(d(`it cannot be started (${D.startError})`));else if(D.signal)h(d(`it died of ${D.signal}`));else h({...D,stdout:R,stderr:C})})})}runSystemProgram(e,a){
const f=["-c",'command -p "$@"',"sh",e,...a];return this.capture("/bin/sh",f,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(e){if(e.isRunning())return;this.lingering.delete(e);this.watchdog?.input?.write(`remove ${String(e.pid)}
`)}}})};;
