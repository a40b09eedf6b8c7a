"use strict";exports.id=163;exports.ids=[163,906];exports.modules={5962:(function(A,D,s){s.d(D,{f:function(){return a},t:function(){return f}});var g=s(2869);var E=s(3342);var M=s(578);var O=s(2375);var p=s(6877);
const _=["flakyFailure","rerunFailure"];const d=["disabled","notrun"];function i(t){return e=>t.flatMap(({attributes:n})=>n.name===O.H3+e?n.value??"":[])}function u({attributes:{time:t=""}}){const e=t.
trim()===""?NaN:Number(t);return e>=0&&e<Infinity?e:NaN}function m(t,e){return{reason:e?.attributes.message??"",seconds:u(t),output:(0,p._z)(t,"system-out")?.text??""}}function c(t){const{name:e="",classname:n=e,
status:o="",file:l,line:P}=t.attributes;const v=["failed","lost","skipped"].find(I=>(0,p._z)(t,O.wK[I]));const h=t.children.filter(I=>_.includes(I.name));const R=i((0,p._z)(t,"properties")?.children??
[]);return{...m(t,v&&(0,p._z)(t,O.wK[v])),name:e,id:n,outcome:v??(d.includes(o)?"skipped":"passed"),failedAttempts:h.map(I=>m(I,I)),place:l===void 0?void 0:{file:l,line:Number(P)||void 0},cause:R("cau\
se")[0],command:R("command")[0],gpusNeeded:Number(R("gpus-needed")[0])||void 0}}async function a(t,e){const n=[];const o=await(0,p.cl)(t,["testcase","property"],l=>{if(l.name==="property")n.push(l);else if(l.
attributes.classname!==O.ZG)e(c(l))});return o??i(n)}function r(t){const e=g.Lp.find(n=>t.startsWith(`${n}: `));return e?{code:e,message:t.slice(e.length+2)}:{code:"bad-report",message:t}}async function f(t){
const e=[];const n=await a(t,h=>e.push({...h,seconds:h.seconds||0}));if(n instanceof E.HR)return n;const o=h=>n(h)[0]??"";const l=h=>Number(o(h))||0;const P={index:l("shard"),count:l("shards")};const v=P.
index>=1&&P.index<=P.count&&P.count<=M.b.shards;if(!o("split")||n("split").length>1||!v){return new E.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(e.length!==l("test\
s")){return new E.HR(`it has ${e.length} of its ${l("tests")} results, so it was changed after the run`)}return{provenance:{commit:o("commit"),changes:o("changes"),files:o("files"),configuration:o("co\
nfiguration"),options:o("options"),filters:o("filters")},split:o("split"),packedSplit:n("packed-split").join(""),shard:P,isMerged:o("merged")==="true",gpus:l("gpus"),mostGpus:l("most-gpus"),seconds:l(
"seconds"),errors:n("error"),warnings:n("warning").map(r),results:e}}}),2375:(function(A,D,s){s.d(D,{Az:function(){return O},H3:function(){return g},ZG:function(){return E},wK:function(){return M}});const g="\
cmake-rig.";const E=`${g}run`;const M={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function O({index:p,count:_}){return`shard-${p}-of-${_}`}}),7162:(function(A,D,s){s.d(D,{I:function(){
return p}});var g=s(6760);var E=s.n(g);var M=s(3382);var O=s(1650);function p(_,d){const i=E().resolve(_,d);if(O.aq.isFile(i))return[i];const u={absolute:true,dot:true,expandDirectories:false};const m=O.
aq.isFolder(i)?(0,M.AZ)("**/*.xml",{...u,cwd:i}):(0,M.AZ)((0,O.sq)(d),{...u,cwd:_});return m.map(c=>E().normalize(c)).sort()}}),8406:(function(A,D,s){s.d(D,{$H:function(){return p},C2:function(){return _},
Mr:function(){return E},iI:function(){return O},pJ:function(){return d},s8:function(){return M}});var g=s(968);function E({name:i,id:u},m,c){return{name:i,id:u,outcome:m,reason:c,seconds:0,output:"",failedAttempts:[]}}
function M({outcome:i,failedAttempts:u}){return i==="passed"&&u.length>0}function O({outcome:i}){return i==="failed"||i==="lost"}function p(i){return(0,g.$z)(i,({id:u})=>u)}function _(i,u){return[...new Map(
[...p(i),...p(u)]).values()].flat()}function d(i){return i.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(A,D,s){s.d(D,{$v:function(){return c},X:function(){return u},
_z:function(){return i},cl:function(){return d}});var g=s(2560);var E=s.n(g);var M=s(3342);var O=s(1650);const p=2e5;class _ extends Error{}async function d(a,r,f){const t=[];const e=E().parser(true);
e.onopentag=({name:n,attributes:o})=>{if(t.length===0&&!r.includes(n))return;const l={name:n,attributes:o,children:[],text:""};t.at(-1)?.children.push(l);t.push(l)};e.onclosetag=()=>{const n=t.pop();if(n&&
t.length===0)f(n)};e.ontext=e.oncdata=n=>{const o=t.at(-1);if(o)o.text=(o.text+n).slice(-p)};e.onerror=({message:n})=>{throw new _(`it is not XML in UTF-8, or is cut short (${n.split("\n",1).join("")}\
, line ${e.line+1})`)};try{for await(const n of(0,O.w7)(a))e.write(n);e.close();return void 0}catch(n){if(n instanceof _||(0,O.Or)(n))return new M.HR(n.message);throw n}}function i(a,r){return a?.children.
find(f=>f.name===r)}function u(a){return a.replace(/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function m(a){return u(a).replace(/[\t\n\r]/g,r=>`\
&#${r.charCodeAt(0)};`)}function c(a){return Object.entries(a).map(([r,f])=>f===void 0?"":` ${r}="${m(String(f))}"`).join("")}}),3059:(function(A,D,s){s.d(D,{Pf:function(){return c},RY:function(){return m},
mK:function(){return d}});var g=s(1421);var E=s.n(g);var M=s(8500);var O=s.n(M);var p=s(1650);var _=s(7321);const d=process.platform!=="win32";const i=2e3;function u({code:a,message:r}){return{status:void 0,
startError:a??r}}class m{exit;process;hasEnded=false;constructor(r,f,t){const{cwd:e,variables:n,stdio:o,isForeground:l}=t;try{const P=(0,g.spawn)(r,f,{cwd:e,env:n,stdio:o,detached:d&&!l});this.process=
P;this.exit=new Promise(v=>{P.on("error",h=>{v(u(h))});P.on("exit",(h,R)=>{v(R?{status:void 0,signal:R}:{status:h??1})})})}catch(P){if(!(0,p.Or)(P))throw P;this.exit=Promise.resolve(u(P))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(d&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(d?i:0);while(this.isRunning()&&Date.now()<r)await(0,M.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!d)(0,g.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,_.A)(this.pid);this.signalGroup("SIGKILL");for(const f of r)
(0,p.CD)(()=>process.kill(f,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:f}=this;if(f===void 0)return false;return(0,p.CD)(()=>process.kill(
d?-f:f,r))??false}}function c(a,r){for(const f of a)process.on(f,r);return()=>{for(const f of a)process.off(f,r)}}}),6906:(function(A,D,s){s.d(D,{Kp:function(){return f},wG:function(){return c},kX:function(){
return a},g8:function(){return m},K7:function(){return r}});var g=s(6760);var E=s.n(g);var M=s(1650);var O=s(968);var p=s(2127);;const _=20;const d=4e6;const i=(0,O.RZ)(()=>new p.D);async function u(t,e,{
cwd:n,variables:o,seconds:l=_}){const P=new AbortController;const v=setTimeout(()=>{P.abort(`it did not answer within ${l} seconds`)},l*1e3);const h={cwd:n,variables:o,stopSignal:P.signal,mostCharacters:d};
const R=await i().capture(t,e,h);clearTimeout(v);return R};function m(t){return{platform:process.platform,cwd:t,variables:process.env,files:M.aq,probe:(e,n,o)=>u(e,n,{cwd:t,variables:o})}}function c({
platform:t}){return t==="win32"?E().win32:E().posix}function a({platform:t},e){return t==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function r(t,e){const n=c(t);return(t.variables.PATH??t.variables.Path??
"").split(n.delimiter).filter(o=>n.isAbsolute(o)).map(o=>n.join(o,a(t,e))).find(o=>t.files.isProgram(o))}function f(t,e){const n=c(t);if(n.basename(e)===e)return r(t,e);const o=n.resolve(t.cwd,e);return[
o,a(t,o)].find(l=>t.files.isProgram(l))}}),7321:(function(A,D,s){s.d(D,{A:function(){return O},C:function(){return p}});var g=s(968);var E=s(1650);function M(){return E.aq.list("/proc").filter(_=>/^\d+$/.
test(_)).map(_=>{const d=E.aq.read(`/proc/${_}/stat`)??"";const[,i,,u]=d.slice(d.lastIndexOf(")")+2).split(" ");return{pid:Number(_),parent:Number(i),session:Number(u)}})}function O(_){const d=M();const i=(0,
g.$z)(d,({parent:m})=>m);const u=new Set(d.filter(({session:m})=>m===_));for(const{pid:m}of u)for(const c of i.get(m)??[])u.add(c);return[...u].map(({pid:m})=>m)}function p(){const _=/^Cpus_allowed_list:(.*)/m.
exec(E.aq.read("/proc/self/status")??"")?.[1]??"";return[..._.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,i=d])=>Array.from({length:Number(i)-Number(d)+1},(u,m)=>Number(d)+m))}}),2127:(function(A,D,s){
s.d(D,{D:function(){return u}});var g=s(7598);var E=s.n(g);var M=s(7030);var O=s.n(M);var p=s(3059);const _=`mark=$1 parent=$2 groups=' '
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
`;const d=1e3;function i(m){return{status:void 0,stdout:"",stderr:m}}class u{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:c=false}={}){this.mark=c?String((0,g.randomInt)(2**30,2**31)):
"";if(p.mK){const a=["-c",_,"cmake-rig-watchdog",this.mark,String(process.pid)];const r=["pipe","ignore","ignore"];this.watchdog=new p.RY("/bin/sh",a,{cwd:"/",variables:{},stdio:r});this.watchdog.abandon();
const{input:f}=this.watchdog;if(f instanceof M.Socket)f.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const a of this.lingering)this.forgetIfEnded(a)},d).unref()}static async ofDaemons(){
const c=new u({findsDaemons:true});if(process.platform==="linux"){const a=`--locks=${c.mark}:`;await c.runSystemProgram("prlimit",["--pid",String(process.pid),a])}return c}start(c,a,r){const f=this.mark?
{...r.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:r.variables;const t=new p.RY(c,a,{...r,variables:f});if(t.pid!==void 0){this.watchdog?.input?.write(`add ${t.pid}
`);void t.exit.then(()=>{this.lingering.add(t);this.forgetIfEnded(t)})}return t}capture(c,a,{cwd:r,variables:f,stopSignal:t,mostCharacters:e=Infinity}){if(t?.aborted)return Promise.resolve(i(String(t.
reason)));const n=this.start(c,a,{cwd:r,variables:f,stdio:["ignore","pipe","pipe"]});return new Promise(o=>{const l=h=>{n.kill();n.abandon();o(i(h))};const P=()=>{l(String(t?.reason))};const v=h=>new Promise(
R=>{let I="";h.setEncoding("utf8").on("data",T=>{I+=T;if(I.length>e)l("it does not stop printing")});h.on("close",()=>{R(I)})});t?.addEventListener("abort",P);void Promise.all([n.exit,...n.outputs.map(
v)]).then(([h,R="",I=""])=>{t?.removeEventListener("abort",P);if(h.startError)o(i(`it cannot be started (${h.startError})`));else if(h.signal)o(i(`it died of ${h.signal}`));else o({...h,stdout:R,stderr:I})})})}runSystemProgram(c,a){
const r=["-c",'command -p "$@"',"sh",c,...a];return this.capture("/bin/sh",r,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(c){if(c.isRunning())return;this.lingering.delete(c);this.watchdog?.input?.write(`remove ${String(c.pid)}
`)}}})};;
