"use strict";exports.id=163;exports.ids=[163,906];exports.modules={5962:(function(A,D,n){n.d(D,{f:function(){return a},t:function(){return f}});var g=n(2869);var E=n(3342);var P=n(578);var M=n(2375);var _=n(6877);
const l=["flakyFailure","rerunFailure"];const u=["disabled","notrun"];function i(t){return e=>t.flatMap(({attributes:s})=>s.name===M.H3+e?s.value??"":[])}function c({attributes:{time:t=""}}){const e=t.
trim()===""?NaN:Number(t);return e>=0&&e<Infinity?e:NaN}function h(t,e){return{reason:e?.attributes.message??"",seconds:c(t),output:(0,_._z)(t,"system-out")?.text??""}}function d(t){const{name:e="",classname:s=e,
status:o="",file:p,line:O}=t.attributes;const v=["failed","lost","skipped"].find(I=>(0,_._z)(t,M.wK[I]));const m=t.children.filter(I=>l.includes(I.name));const R=i((0,_._z)(t,"properties")?.children??
[]);return{...h(t,v&&(0,_._z)(t,M.wK[v])),name:e,id:s,outcome:v??(u.includes(o)?"skipped":"passed"),failedAttempts:m.map(I=>h(I,I)),place:p===void 0?void 0:{file:p,line:Number(O)||void 0},cause:R("cau\
se")[0],command:R("command")[0],gpusNeeded:Number(R("gpus-needed")[0])||void 0}}async function a(t,e){const s=[];const o=await(0,_.cl)(t,["testcase","property"],p=>{if(p.name==="property")s.push(p);else if(p.
attributes.classname!==M.ZG)e(d(p))});return o??i(s)}function r(t){const e=g.Lp.find(s=>t.startsWith(`${s}: `));return e?{code:e,message:t.slice(e.length+2)}:{code:"bad-report",message:t}}async function f(t){
const e=[];const s=await a(t,m=>e.push({...m,seconds:m.seconds||0}));if(s instanceof E.HR)return s;const o=m=>s(m)[0]??"";const p=m=>Number(o(m))||0;const O={index:p("shard"),count:p("shards")};const v=O.
index>=1&&O.index<=O.count&&O.count<=P.b.shards;if(!o("split")||s("split").length>1||!v){return new E.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(e.length!==p("test\
s")){return new E.HR(`it has ${e.length} of its ${p("tests")} results, so it was changed after the run`)}return{provenance:{commit:o("commit"),changes:o("changes"),files:o("files"),configuration:o("co\
nfiguration"),options:o("options"),filters:o("filters")},split:o("split"),packedSplit:s("packed-split").join(""),shard:O,isMerged:o("merged")==="true",gpus:p("gpus"),mostGpus:p("most-gpus"),seconds:p(
"seconds"),errors:s("error"),warnings:s("warning").map(r),results:e}}}),2375:(function(A,D,n){n.d(D,{Az:function(){return M},H3:function(){return g},ZG:function(){return E},wK:function(){return P}});const g="\
cmake-rig.";const E=`${g}run`;const P={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function M({index:_,count:l}){return`shard-${_}-of-${l}`}}),7162:(function(A,D,n){n.d(D,{I:function(){
return M},t:function(){return _}});var g=n(6760);var E=n.n(g);var P=n(1650);async function M(l,u){const i=E().resolve(l,u);if(P.aq.isFile(i))return[i];const{globSync:c}=await Promise.all([n.e(6),n.e(382)]).
then(n.bind(n,3382));const h={absolute:true,dot:true,expandDirectories:false};const d=P.aq.isFolder(i)?c("**/*.xml",{...h,cwd:i}):c((0,P.sq)(u),{...h,cwd:l});return d.map(a=>E().normalize(a)).sort()}async function _(l,u){
return(await Promise.all(u.map(i=>M(l,i)))).flat()}}),8406:(function(A,D,n){n.d(D,{$H:function(){return _},C2:function(){return l},Mr:function(){return E},iI:function(){return M},pJ:function(){return u},
s8:function(){return P}});var g=n(968);function E({name:i,id:c},h,d){return{name:i,id:c,outcome:h,reason:d,seconds:0,output:"",failedAttempts:[]}}function P({outcome:i,failedAttempts:c}){return i==="p\
assed"&&c.length>0}function M({outcome:i}){return i==="failed"||i==="lost"}function _(i){return(0,g.$z)(i,({id:c})=>c)}function l(i,c){return[...new Map([..._(i),..._(c)]).values()].flat()}function u(i){
return i.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(A,D,n){n.d(D,{$v:function(){return d},X:function(){return c},_z:function(){return i},cl:function(){return u}});
var g=n(2560);var E=n.n(g);var P=n(3342);var M=n(1650);const _=2e5;class l extends Error{}async function u(a,r,f){const t=[];const e=E().parser(true);e.onopentag=({name:s,attributes:o})=>{if(t.length===
0&&!r.includes(s))return;const p={name:s,attributes:o,children:[],text:""};t.at(-1)?.children.push(p);t.push(p)};e.onclosetag=()=>{const s=t.pop();if(s&&t.length===0)f(s)};e.ontext=e.oncdata=s=>{const o=t.
at(-1);if(o)o.text=(o.text+s).slice(-_)};e.onerror=({message:s})=>{throw new l(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const s of(0,M.
w7)(a))e.write(s);e.close();return void 0}catch(s){if(s instanceof l||(0,M.Or)(s))return new P.HR(s.message);throw s}}function i(a,r){return a?.children.find(f=>f.name===r)}function c(a){return a.replace(
/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function h(a){return c(a).replace(/[\t\n\r]/g,r=>`&#${r.charCodeAt(0)};`)}function d(a){return Object.
entries(a).map(([r,f])=>f===void 0?"":` ${r}="${h(String(f))}"`).join("")}}),3059:(function(A,D,n){n.d(D,{Pf:function(){return d},RY:function(){return h},mK:function(){return u}});var g=n(1421);var E=n.
n(g);var P=n(8500);var M=n.n(P);var _=n(1650);var l=n(7321);const u=process.platform!=="win32";const i=2e3;function c({code:a,message:r}){return{status:void 0,startError:a??r}}class h{exit;process;hasEnded=false;constructor(r,f,t){
const{cwd:e,variables:s,stdio:o,isForeground:p}=t;try{const O=(0,g.spawn)(r,f,{cwd:e,env:s,stdio:o,detached:u&&!p});this.process=O;this.exit=new Promise(v=>{O.on("error",m=>{v(c(m))});O.on("exit",(m,R)=>{
v(R?{status:void 0,signal:R}:{status:m??1})})})}catch(O){if(!(0,_.Or)(O))throw O;this.exit=Promise.resolve(c(O))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(u&&this.isRunning())
this.signalGroup("SIGTERM");const r=Date.now()+(u?i:0);while(this.isRunning()&&Date.now()<r)await(0,P.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!u)(0,g.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,l.A)(this.pid);this.signalGroup("SIGKILL");for(const f of r)(0,_.CD)(()=>process.kill(f,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();
this.process?.unref()}signalGroup(r){const{pid:f}=this;if(f===void 0)return false;return(0,_.CD)(()=>process.kill(u?-f:f,r))??false}}function d(a,r){for(const f of a)process.on(f,r);return()=>{for(const f of a)
process.off(f,r)}}}),6906:(function(A,D,n){n.d(D,{Kp:function(){return f},wG:function(){return d},kX:function(){return a},g8:function(){return h},K7:function(){return r}});var g=n(6760);var E=n.n(g);var P=n(
1650);var M=n(968);var _=n(2127);;const l=20;const u=4e6;const i=(0,M.RZ)(()=>new _.D);async function c(t,e,{cwd:s,variables:o,seconds:p=l}){const O=new AbortController;const v=setTimeout(()=>{O.abort(
`it did not answer within ${p} seconds`)},p*1e3);const m={cwd:s,variables:o,stopSignal:O.signal,mostCharacters:u};const R=await i().capture(t,e,m);clearTimeout(v);return R};function h(t){return{platform:process.
platform,cwd:t,variables:process.env,files:P.aq,probe:(e,s,o)=>c(e,s,{cwd:t,variables:o})}}function d({platform:t}){return t==="win32"?E().win32:E().posix}function a({platform:t},e){return t==="win32"&&
!/\.exe$/i.test(e)?`${e}.exe`:e}function r(t,e){const s=d(t);return(t.variables.PATH??t.variables.Path??"").split(s.delimiter).filter(o=>s.isAbsolute(o)).map(o=>s.join(o,a(t,e))).find(o=>t.files.isProgram(
o))}function f(t,e){const s=d(t);if(s.basename(e)===e)return r(t,e);const o=s.resolve(t.cwd,e);return[o,a(t,o)].find(p=>t.files.isProgram(p))}}),7321:(function(A,D,n){n.d(D,{A:function(){return M},C:function(){
return _}});var g=n(968);var E=n(1650);function P(){return E.aq.list("/proc").filter(l=>/^\d+$/.test(l)).map(l=>{const u=E.aq.read(`/proc/${l}/stat`)??"";const[,i,,c]=u.slice(u.lastIndexOf(")")+2).split(
" ");return{pid:Number(l),parent:Number(i),session:Number(c)}})}function M(l){const u=P();const i=(0,g.$z)(u,({parent:h})=>h);const c=new Set(u.filter(({session:h})=>h===l));for(const{pid:h}of c)for(const d of i.
get(h)??[])c.add(d);return[...c].map(({pid:h})=>h)}function _(){const l=/^Cpus_allowed_list:(.*)/m.exec(E.aq.read("/proc/self/status")??"")?.[1]??"";return[...l.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,u,i=u])=>Array.from({length:Number(i)-Number(u)+1},(c,h)=>Number(u)+h))}}),2127:(function(A,D,n){n.d(D,{D:function(){return c}});var g=n(7598);var E=n.n(g);var P=n(7030);var M=n.n(P);var _=n(3059);
const l=`mark=$1 parent=$2 groups=' '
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
`;const u=1e3;function i(h){return{status:void 0,stdout:"",stderr:h}}class c{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:d=false}={}){this.mark=d?String((0,g.randomInt)(2**30,2**31)):
"";if(_.mK){const a=["-c",l,"cmake-rig-watchdog",this.mark,String(process.pid)];const r=["pipe","ignore","ignore"];this.watchdog=new _.RY("/bin/sh",a,{cwd:"/",variables:{},stdio:r});this.watchdog.abandon();
const{input:f}=this.watchdog;if(f instanceof P.Socket)f.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const a of this.lingering)this.forgetIfEnded(a)},u).unref()}static async ofDaemons(){
const d=new c({findsDaemons:true});if(process.platform==="linux"){const a=`--locks=${d.mark}:`;await d.runSystemProgram("prlimit",["--pid",String(process.pid),a])}return d}start(d,a,r){const f=this.mark?
{...r.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:r.variables;const t=new _.RY(d,a,{...r,variables:f});if(t.pid!==void 0){this.watchdog?.input?.write(`add ${t.pid}
`);void t.exit.then(()=>{this.lingering.add(t);this.forgetIfEnded(t)})}return t}capture(d,a,{cwd:r,variables:f,stopSignal:t,mostCharacters:e=Infinity}){if(t?.aborted)return Promise.resolve(i(String(t.
reason)));const s=this.start(d,a,{cwd:r,variables:f,stdio:["ignore","pipe","pipe"]});return new Promise(o=>{const p=m=>{s.kill();s.abandon();o(i(m))};const O=()=>{p(String(t?.reason))};const v=m=>new Promise(
R=>{let I="";m.setEncoding("utf8").on("data",T=>{I+=T;if(I.length>e)p("it does not stop printing")});m.on("close",()=>{R(I)})});t?.addEventListener("abort",O);void Promise.all([s.exit,...s.outputs.map(
v)]).then(([m,R="",I=""])=>{t?.removeEventListener("abort",O);if(m.startError)o(i(`it cannot be started (${m.startError})`));else if(m.signal)o(i(`it died of ${m.signal}`));else o({...m,stdout:R,stderr:I})})})}runSystemProgram(d,a){
const r=["-c",'command -p "$@"',"sh",d,...a];return this.capture("/bin/sh",r,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(d){if(d.isRunning())return;this.lingering.delete(d);this.watchdog?.input?.write(`remove ${String(d.pid)}
`)}}})};;
