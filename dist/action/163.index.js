"use strict";exports.id=163;exports.ids=[163,906];exports.modules={5962:(function(I,M,r){r.d(M,{f:function(){return n},t:function(){return d}});var O=r(2869);var h=r(3342);var E=r(578);var m=r(2375);var l=r(6877);
const g=["flakyFailure","rerunFailure"];const _=["disabled","notrun"];function f(t){return e=>t.flatMap(({attributes:o})=>o.name===m.H3+e?o.value??"":[])}function a({attributes:{time:t=""}}){const e=t.
trim()===""?NaN:Number(t);return e>=0&&e<Infinity?e:NaN}function i(t,e){return{reason:e?.attributes.message??"",seconds:a(t),output:(0,l._z)(t,"system-out")?.text??""}}function c(t){const{name:e="",classname:o=e,
status:u="",file:p,line:P}=t.attributes;const R=["failed","lost","skipped"].find(A=>(0,l._z)(t,m.wK[A]));const v=t.children.filter(A=>g.includes(A.name));const D=f((0,l._z)(t,"properties")?.children??
[]);return{...i(t,R&&(0,l._z)(t,m.wK[R])),name:e,id:o,outcome:R??(_.includes(u)?"skipped":"passed"),failedAttempts:v.map(A=>i(A,A)),place:p===void 0?void 0:{file:p,line:Number(P)||void 0},cause:D("cau\
se")[0],command:D("command")[0],gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function n(t,e){const o=[];const u=await(0,l.cl)(t,["testcase","property"],p=>{if(p.name==="property")o.push(p);else if(p.
attributes.classname!==m.ZG)e(c(p))});return u??f(o)}function s(t){const e=O.Lp.find(o=>t.startsWith(`${o}: `));return e?{code:e,message:t.slice(e.length+2)}:{code:"bad-report",message:t}}async function d(t){
const e=[];const o=await n(t,v=>e.push({...v,seconds:v.seconds||0}));if(o instanceof h.HR)return o;const u=v=>o(v)[0]??"";const p=v=>Number(u(v))||0;const P={index:p("shard"),count:p("shards")};const R=P.
index>=1&&P.index<=P.count&&P.count<=E.b.shards;if(!u("split")||o("split").length>1||!R){return new h.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(e.length!==p("test\
s")){return new h.HR(`it has ${e.length} of its ${p("tests")} results, so it was changed after the run`)}return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("co\
nfiguration"),options:u("options"),filters:u("filters")},split:u("split"),packedSplit:o("packed-split").join(""),shard:P,isMerged:u("merged")==="true",gpus:p("gpus"),mostGpus:p("most-gpus"),seconds:p(
"seconds"),errors:o("error"),warnings:o("warning").map(s),results:e}}}),2375:(function(I,M,r){r.d(M,{Az:function(){return m},H3:function(){return O},ZG:function(){return h},wK:function(){return E}});const O="\
cmake-rig.";const h=`${O}run`;const E={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function m({index:l,count:g}){return`shard-${l}-of-${g}`}}),7162:(function(I,M,r){r.d(M,{I:function(){
return m},t:function(){return l}});var O=r(6760);var h=r.n(O);var E=r(1650);async function m(g,_){const f=h().resolve(g,_);if(E.aq.isFile(f))return[f];const{globSync:a}=await Promise.all([r.e(6),r.e(382)]).
then(r.bind(r,3382));const i={absolute:true,dot:true,expandDirectories:false};const c=E.aq.isFolder(f)?a("**/*.xml",{...i,cwd:f}):a((0,E.sq)(_),{...i,cwd:g});return c.map(n=>h().normalize(n)).sort()}async function l(g,_){
return(await Promise.all(_.map(f=>m(g,f)))).flat()}}),8406:(function(I,M,r){r.d(M,{$H:function(){return _},C2:function(){return f},Mr:function(){return m},eI:function(){return E},iI:function(){return g},
pJ:function(){return a},s8:function(){return l}});var O=r(968);var h=r(2566);const E={disabled:"Disabled",itself:"It skipped itself"};function m(i,c,n){return{name:(0,h.Gg)(i),id:i.id,outcome:c,reason:n,
seconds:0,output:"",failedAttempts:[]}}function l({outcome:i,failedAttempts:c}){return i==="passed"&&c.length>0}function g({outcome:i}){return i==="failed"||i==="lost"}function _(i){return(0,O.$z)(i,({
id:c})=>c)}function f(i,c){return[...new Map([..._(i),..._(c)]).values()].flat()}function a(i){return i.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(I,M,r){r.d(
M,{$v:function(){return c},X:function(){return a},_z:function(){return f},cl:function(){return _}});var O=r(2560);var h=r.n(O);var E=r(3342);var m=r(1650);const l=2e5;class g extends Error{}async function _(n,s,d){
const t=[];const e=h().parser(true);e.onopentag=({name:o,attributes:u})=>{if(t.length===0&&!s.includes(o))return;const p={name:o,attributes:u,children:[],text:""};t.at(-1)?.children.push(p);t.push(p)};
e.onclosetag=()=>{const o=t.pop();if(o&&t.length===0)d(o)};e.ontext=e.oncdata=o=>{const u=t.at(-1);if(u)u.text=(u.text+o).slice(-l)};e.onerror=({message:o})=>{throw new g(`it is not XML in UTF-8, or i\
s cut short (${o.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const o of(0,m.w7)(n))e.write(o);e.close();return void 0}catch(o){if(o instanceof g||(0,m.Or)(o))return new E.HR(o.message);
throw o}}function f(n,s){return n?.children.find(d=>d.name===s)}function a(n){return n.replace(/[&<>"]/g,s=>`&#${s.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function i(n){
return a(n).replace(/[\t\n\r]/g,s=>`&#${s.charCodeAt(0)};`)}function c(n){return Object.entries(n).map(([s,d])=>d===void 0?"":` ${s}="${i(String(d))}"`).join("")}}),8866:(function(I,M,r){r.d(M,{TH:function(){
return _},ZP:function(){return g},m7:function(){return l}});var O=r(5324);var h=r(3589);const E=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const m=1e3;const l="--gtest_filter=";function g(f){
const a=f?.find(i=>i.startsWith(l))?.slice(l.length);return a&&!/[*?:-]/.test(a)?a:void 0}function _(f,a){const i=f.replace(E,"\u2026");const c=i===f?void 0:g(a);const n=(0,O.RK)(c?`${i} (${c})`:i);return n.
length>m?`${n.slice(0,m)}\u2026 ${(0,h.o)(n,12)}`:n}}),2566:(function(I,M,r){r.d(M,{Dn:function(){return g},Gg:function(){return l},MI:function(){return _},_S:function(){return m}});var O=r(3342);var h=r(
8137);var E=r(8866);function m(f){let a;try{const c=f.search(/\{\s*"backtraceGraph"/);a=JSON.parse(f.slice(Math.max(0,c)))}catch{return new O.HR("ctest did not list the tests as JSON")}const i=a.backtraceGraph;
return(a.tests??[]).map(({name:c,command:n,backtrace:s,properties:d=[]},t)=>{const e={};for(const u of d)e[u.name]=u.value;const o=(0,E.TH)(c,n);return{number:t+1,name:c,id:o,command:n,properties:e,backtrace:{
graph:i,node:s}}})}function l({name:f,part:a}){return a?`${f} (part ${a.index+1} of ${a.count})`:f}function g({properties:f}){return f.MEASUREMENT?.find(({measurement:a})=>a===h.$)?.value}function _({
properties:f,backtrace:a}){const{graph:i,node:c=-1}=a;const n=[];for(let t=i?.nodes[c];t?.line;t=i?.nodes[t.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(i?.commands[t.command??-1]??""))break;
n.unshift({file:i?.files[t.file]??"",line:t.line})}const[,s,d]=/^(.+):(\d+)$/.exec(f.DEF_SOURCE_LINE??"")??[];return s?[{file:s,line:Number(d)},...n]:n}}),3059:(function(I,M,r){r.d(M,{Pf:function(){return c},
RY:function(){return i},mK:function(){return _}});var O=r(1421);var h=r.n(O);var E=r(8500);var m=r.n(E);var l=r(1650);var g=r(7321);const _=process.platform!=="win32";const f=2e3;function a({code:n,message:s}){
return{status:void 0,startError:n??s}}class i{exit;process;hasEnded=false;constructor(s,d,t){const{cwd:e,variables:o,stdio:u,isForeground:p}=t;try{const P=(0,O.spawn)(s,d,{cwd:e,env:o,stdio:u,detached:_&&
!p});this.process=P;this.exit=new Promise(R=>{P.on("error",v=>{R(a(v))});P.on("exit",(v,D)=>{R(D?{status:void 0,signal:D}:{status:v??1})})})}catch(P){if(!(0,l.Or)(P))throw P;this.exit=Promise.resolve(
a(P))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(
s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(_&&this.isRunning())this.signalGroup("SIGTERM");const s=Date.now()+(_?f:0);while(this.isRunning()&&Date.now()<s)
await(0,E.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!_)(0,O.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const s=(0,g.Ap)(this.pid);this.signalGroup(
"SIGKILL");for(const d of s)(0,l.CD)(()=>process.kill(d,"SIGKILL"))}abandon(){for(const s of this.outputs)s.destroy();this.process?.unref()}signalGroup(s){const{pid:d}=this;if(d===void 0)return false;
return(0,l.CD)(()=>process.kill(_?-d:d,s))??false}}function c(n,s){for(const d of n)process.on(d,s);return()=>{for(const d of n)process.off(d,s)}}}),6906:(function(I,M,r){r.d(M,{Kp:function(){return d},
wG:function(){return c},kX:function(){return n},g8:function(){return i},K7:function(){return s}});var O=r(6760);var h=r.n(O);var E=r(1650);var m=r(968);var l=r(2127);;const g=20;const _=4e6;const f=(0,
m.RZ)(()=>new l.D);async function a(t,e,{cwd:o,variables:u,seconds:p=g}){const P=new AbortController;const R=setTimeout(()=>{P.abort(`it did not answer within ${p} seconds`)},p*1e3);const v={cwd:o,variables:u,
stopSignal:P.signal,mostCharacters:_};const D=await f().capture(t,e,v);clearTimeout(R);return D};function i(t){return{platform:process.platform,cwd:t,variables:process.env,files:E.aq,probe:(e,o,u)=>a(
e,o,{cwd:t,variables:u})}}function c({platform:t}){return t==="win32"?h().win32:h().posix}function n({platform:t},e){return t==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function s(t,e){const o=c(t);return(t.
variables.PATH??t.variables.Path??"").split(o.delimiter).filter(u=>o.isAbsolute(u)).map(u=>o.join(u,n(t,e))).find(u=>t.files.isProgram(u))}function d(t,e){const o=c(t);if(o.basename(e)===e)return s(t,
e);const u=o.resolve(t.cwd,e);return[u,n(t,u)].find(p=>t.files.isProgram(p))}}),7321:(function(I,M,r){r.d(M,{Ap:function(){return _},CN:function(){return f},Qn:function(){return l},Uj:function(){return E},
Wv:function(){return m},aj:function(){return g}});var O=r(968);var h=r(1650);function E(){return h.aq.list("/proc").map(Number).filter(Boolean)}function m(a){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(h.aq.read(`/proc/${a}/stat`)??"");if(!i)return void 0;const[,c="",n,s,d]=i;return{pid:a,name:c,parent:Number(s),session:Number(d),isAlive:n!=="Z"}}function l(a,i){const c=h.aq.read(`/proc/${a}/en\
viron`)?.split("\0");return c?.find(n=>n.startsWith(`${i}=`))?.slice(i.length+1)}function g(a){return/^Max file locks +(\S+)/m.exec(h.aq.read(`/proc/${a}/limits`)??"")?.[1]}function _(a){const i=E().flatMap(
s=>m(s)??[]);const c=(0,O.$z)(i,({parent:s})=>s);const n=new Set(i.filter(({session:s})=>s===a));for(const{pid:s}of n)for(const d of c.get(s)??[])n.add(d);return[...n].map(({pid:s})=>s)}function f(){const a=/^Cpus_allowed_list:(.*)/m.
exec(h.aq.read("/proc/self/status")??"")?.[1]??"";return[...a.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,c=i])=>Array.from({length:Number(c)-Number(i)+1},(n,s)=>Number(i)+s))}}),2127:(function(I,M,r){
r.d(M,{D:function(){return i},c:function(){return a}});var O=r(7598);var h=r.n(O);var E=r(7030);var m=r.n(E);var l=r(3059);const g=`mark=$1 parent=$2 groups=' '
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
`;const _=1e3;function f(c){return{status:void 0,stdout:"",stderr:c}}function a(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,O.randomInt)(2**30,2**31)):"";if(l.mK){const s=["-c",g,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new l.RY("/bin/sh",s,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof E.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const s of this.
lingering)this.forgetIfEnded(s)},_).unref()}static async ofDaemons(){const n=new i({findsDaemons:true});if(process.platform==="linux"){const s=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),s])}return n}start(n,s,d){const t=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const e=new l.RY(n,s,{...d,variables:t});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(n,s,{cwd:d,variables:t,stopSignal:e,mostCharacters:o=Infinity}){if(e?.aborted)return Promise.resolve(f(String(e.
reason)));const u=this.start(n,s,{cwd:d,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(p=>{const P=D=>{u.kill();u.abandon();p(f(D))};const R=()=>{P(String(e?.reason))};const v=D=>new Promise(
A=>{let $="";D.setEncoding("utf8").on("data",T=>{$+=T;if($.length>o)P("it does not stop printing")});D.on("close",()=>{A($)})});e?.addEventListener("abort",R);void Promise.all([u.exit,...u.outputs.map(
v)]).then(([D,A="",$=""])=>{e?.removeEventListener("abort",R);if(D.startError)p(f(`it cannot be started (${D.startError})`));else if(D.signal)p(f(`it died of ${D.signal}`));else p({...D,stdout:A,stderr:$})})})}runSystemProgram(n,s){
const d=["-c",'command -p "$@"',"sh",n,...s];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;
