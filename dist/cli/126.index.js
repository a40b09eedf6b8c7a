"use strict";exports.id=126;exports.ids=[126];exports.modules={977:(function(j,S,s){s.d(S,{E:function(){return A},x:function(){return y}});var M=s(3342);var k=s(5324);const y=31;function b(l){if(l.kind==="sequence")
return l.parts.every(b);if(l.kind==="choice")return l.parts.some(b);return l.kind!=="byte"&&l.kind!=="+"}function D(l){return l==="*"||l==="+"||l==="?"}class c{text;mostGroups;offset=0;groups=0;constructor(n,u){
this.text=n;this.mostGroups=u}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const u=this.peek();if(!D(u))return n;
if(u!=="?"&&b(n))this.fail(`${u} repeats something that can be empty`);this.offset++;if(D(this.peek()))this.fail(`${this.peek()} follows ${u}`);return{kind:u,part:n}}atom(){const n=this.next();if(D(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const u=n==="\\"?this.next():n;if(u==="")this.fail("it ends with a backslash");const p=u.charCodeAt(0);return{kind:"byte",accepts:d=>d===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const u=new Set;if(this.peek()==="]"||this.peek()==="\
-")u.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const d=this.next();if(d==="")this.fail("a [ is not closed");if(d==="-"&&this.peek()!=="]"&&this.
peek()!==""){const h=this.next().charCodeAt(0);if(h<p)this.fail("a range in [] runs backwards");for(let m=p+1;m<=h;m++)u.add(m)}else u.add(d.charCodeAt(0))}return{kind:"byte",accepts:p=>u.has(p)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const u=this.peek()===n;if(u)this.offset++;return u}fail(n){throw new M.mB(n,this.offset)}}function A(l,n=y){
const u=Buffer.from(l).toString("latin1");const p=(0,M.H2)(()=>new c(u,n).parse());return p instanceof M.HR?new M.HR(`${(0,k.TL)(l)} is not a regular expression of CMake, because ${p.reason}`):p}}),8605:(function(j,S,s){
s.r(S);s.d(S,{makeJunitFolder:function(){return ce},readTestRequest:function(){return Y},withdrawOldReport:function(){return pe}});var M=s(8161);var k=s.n(M);var y=s(6760);var b=s.n(y);var D=s(2869);var c=s(
3342);var A=s(4768);var l=s(5552);var n=s(1650);var u=s(8655);var p=s(6092);var d=s(4756);var h=s(3840);var m=s(7162);var r=s(3866);var o=s(8376);var w=s(977);var f=s(5324);;const x=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const L=24*3600*1e3;function C(e,t){const a=/^\d\d?:\d\d/.test(e)?Date.parse(`${t.toDateString()} ${e}`):NaN;return a-Math.floor((a-t.getTime())/L)*L}const R=e=>e;const v=(e,t)=>b().resolve(t,e);const O=e=>{
const t=(0,w.E)(e);return t instanceof c.HR?t:e.replace(/^-/,"\\-")};function $(e,t){return a=>e.test(a)?a:new c.HR(`${(0,f.TL)(a)} is not ${t}`)}const K=$(/^\d+$/,"a whole number");const X=(e,t)=>/^[\d,]+$/.
test(e)||!n.aq.isFile(b().resolve(t,e))?$(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,t):v(e,t);const q=e=>Number.isNaN(C(e,new Date))?new c.HR(`${(0,f.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const ee=[{names:["--tests-regex","-R"],value:O},{names:["--exclude-regex","-E"],value:O},{names:["--label-regex","-L"],value:O},{names:["--label-exclude","-LE"],
value:O},{names:["--fixture-exclude-any","-FA"],value:O},{names:["--fixture-exclude-setup","-FS"],value:O},{names:["--fixture-exclude-cleanup","-FC"],value:O},{names:["--tests-from-file"],value:v,since:"\
3.29"},{names:["--exclude-from-file"],value:v,since:"3.29"},{names:["--tests-information","-I"],value:X},{names:["--union","-U"],value:R,bare:"ON"}];const te=[{names:["--build-config","-C"],value:R},{
names:["--parallel","-j"],value:$(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:v},{names:["--timeout"],value:$(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--\
stop-time"],value:q},{names:["--test-load"],value:K},{names:["--repeat"],value:$(x,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:$(/^[1-9]\d*$/,"a \
whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:K},{names:["--interactive-debug-mode"],value:R},{names:["--overwrite"],value:$(
/=/,"of the form Name=value")},{names:["--no-tests"],value:$(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},
{names:["--output-log","-O"],value:v},{names:["--output-junit"],value:v}];const F=(e,t={})=>e.split(/\s+/).map(a=>({...t,names:[a]}));const ne=[...F(`--output-on-failure --debug --no-label-summary --n\
o-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...F(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:R})];const se=[...F("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...F("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...F("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...F("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...F(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...F("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const _=new Map([...ee.map(e=>({...e,isFilter:true})),...te,...ne,...se].flatMap(e=>e.names.map(t=>[t,e])));function re(e,t,a){const[,i=e,T]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const g=_.get(i);if(!g){const B=i.startsWith("--")?(0,f.kp)(i,_.keys()):void 0;return new c.HR(`${(0,f.TL)(e)} is not a flag of CTest that cmake-rig knows`,B)}if(g.refusal)return new c.HR(
`${i} cannot be used, as ${g.refusal}`);const[E=i]=g.names;if(!g.value){return T===void 0?{...g,name:E,value:"",typed:[e],words:[E]}:new c.HR(`${i} takes no value`)}const I=g.bare!==void 0&&(t[0]?.startsWith(
"-")??true);const P=T??(I?g.bare:t.shift());if(P===void 0)return new c.HR(`${i} needs a value`);const U=g.value(P,a);if(U instanceof c.HR)return new c.HR(`${i}: ${U.reason}`);return{...g,name:E,value:U,
typed:[i,P],words:[E,U]}}function z(e,t){const a=[...e];const i=[];let T;for(let g=a.shift();g!==void 0&&g!=="--";g=a.shift()){const E=re(g,a,t);if(E instanceof c.HR)T??=E;else i.push(E)}return{flags:i,
forTests:a,problem:T}};function V(e,t){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,t):Number(e)||Infinity}function ie(e){const[,t,a]=x.exec(e??"")??[];return t?{mode:t,times:Number(
a)}:void 0}function oe(e){return e===void 0?void 0:Number(e)}function H({flags:e},t){return e.findLast(a=>a.name===t)?.value}function ae(e,t){const a=T=>H(e,T)!==void 0;if(a("--quiet"))return"quiet";if(a(
"--verbose"))return"verbose";const i=/^(?:1|on|yes|true|y)$/i.test(t.CTEST_PROGRESS_OUTPUT??"");return a("--progress")||i?"progress":"normal"}function ue(e,t,a){const i=P=>H(e,P);const T=e.flags.filter(
({isFilter:P})=>P);const[g,E]=[i("--stop-time"),i("--repeat-until-fail")];const I=i("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:T,filterText:T.flatMap(({typed:P})=>P.
map(o.ZL)).join(" "),configuration:i("--build-config")||void 0,interactiveMode:i("--interactive-debug-mode"),jobs:V(i("--parallel"),a),inheritedJobs:V(t.CTEST_PARALLEL_LEVEL?.trim()||void 0,a),specFile:i(
"--resource-spec-file"),timeout:Number(i("--timeout")??0),stopTime:g===void 0?Infinity:C(g,new Date),testLoad:oe(i("--test-load")),repeat:ie(E===void 0?i("--repeat"):`until-fail:${E}`),stopsOnFailure:i(
"--stop-on-failure")!==void 0,randomSeed:i("--schedule-random")===void 0?void 0:I,overwrites:e.flags.filter(({name:P})=>P==="--overwrite").map(P=>P.value),forTests:e.forTests,verbosity:ae(e,t),needsEnabledTest:(i(
"--no-tests")??t.CTEST_NO_TESTS_ACTION)==="error",logFile:i("--output-log")}};const N=e=>new c.g7([(0,D.z3)("bad-usage",e)]);function de({folder:e,preset:t},a){const[i,T]=[z(t?.args??[],e),z(a["ctest-\
args"],e)];const g=(E,{problem:I})=>I&&N(I.about(E));return{flags:[...i.flags,...T.flags],forTests:[...t?.forTests??[],...T.forTests],problem:g("preset",i)??g("ctest-args",T)}}function le(e,t){if(e["d\
ry-run"]&&e.archive){return N("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(t)?N(`junit-file: ${t} is a folder. Name a file in it.`):void 0}function fe(e){
const t=b().dirname(e);const a=n.aq.list(t).filter(i=>i.endsWith(".xml"));return a.map(i=>b().join(t,i)).filter(h.vq)}function ce({junitFile:e}){const t=(0,n.z3)(()=>{(0,u.hV)(b().dirname(e),{})});return t instanceof
c.HR?new c.g7([(0,D.z3)("write-failed",t.about("junit-file"))]):void 0}async function Y(e,t){const a=await(0,r.w)(e,t);const i=a instanceof c.HR?{folder:b().resolve(e,t["build-dir"]??l.PZ),label:""}:a;
const T=de(i,t);const g=b().join(i.folder,"junit",`${(0,d.Az)(t.shard)}.xml`);const E=b().resolve(e,t["junit-file"]??H(T,"--output-junit")??g);const I=await(0,m.t)(e,t.timings);const P=t["rerun-failed"]?
await(0,h.AB)(E):void 0;const U=t["rerun-failed"]||I.includes(E);const B=t["dry-run"]?void 0:await(0,h.ne)(E,U);if(B)return B;if(a instanceof c.HR)return a;const Z=(0,p.VZ)({...process.env,...a.preset?.
variables});const J=T.problem??le(t,E);if(J)return J;const G=ue(T,Z,k().availableParallelism());const he=t["dry-run"]?void 0:G.logFile;const me=Date.now()+(t["time-limit"]??Infinity)*1e3;const Q={...G,
logFile:he,stopTime:Math.min(G.stopTime,me)};const ge=[E,Q.logFile,t.archive].flatMap(W=>W??[]);const ve=[...[i.folder,b().join(i.folder,"Testing"),...ge].map(W=>b().resolve(e,W)),...fe(E),...I];return{
build:i,junitFile:E,args:Q,variables:Z,ownFiles:ve,earlier:P}}async function pe(e){await Y((0,A.r0)(e).cwd,e)}}),3059:(function(j,S,s){s.d(S,{Pf:function(){return h},RY:function(){return d},mK:function(){
return n}});var M=s(1421);var k=s.n(M);var y=s(8500);var b=s.n(y);var D=s(546);var c=s.n(D);var A=s(1650);var l=s(7321);const n=process.platform!=="win32";const u=2e3;function p({code:m,message:r}){return{
status:void 0,startError:m??r}}class d{exit;process;hasEnded=false;constructor(r,o,w){const{cwd:f,variables:x,stdio:L,isForeground:C}=w;try{const R=c()(r,o,{cwd:f,env:x,stdio:L,detached:n&&!C});this.process=
R;this.exit=new Promise(v=>{R.on("error",O=>{v(p(O))});R.on("exit",(O,$)=>{v($?{status:void 0,signal:$}:{status:O??1})})})}catch(R){if(!(0,A.Or)(R))throw R;this.exit=Promise.resolve(p(R))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(n&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(n?u:0);while(this.isRunning()&&Date.now()<r)await(0,y.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!n)(0,M.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,l.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of r)
(0,A.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:o}=this;if(o===void 0)return false;return(0,A.CD)(()=>process.kill(
n?-o:o,r))??false}}function h(m,r){for(const o of m)process.on(o,r);return()=>{for(const o of m)process.off(o,r)}}}),6906:(function(j,S,s){s.d(S,{Kp:function(){return m},wG:function(){return p},kX:function(){
return d},g8:function(){return u},K7:function(){return h}});var M=s(6760);var k=s.n(M);var y=s(1650);var b=s(968);var D=s(2127);;const c=90;const A=4e6;const l=(0,b.RZ)(()=>new D.D);async function n(r,o,{
cwd:w,variables:f,seconds:x=c}){const L=new AbortController;const C=setTimeout(()=>{L.abort(`it did not answer within ${x} seconds`)},x*1e3);const R={cwd:w,variables:f,stopSignal:L.signal,mostCharacters:A};
const v=await l().capture(r,o,R);clearTimeout(C);return v};function u(r){return{platform:process.platform,cwd:r,variables:process.env,files:y.aq,probe:(o,w,f)=>n(o,w,{cwd:r,variables:f})}}function p({
platform:r}){return r==="win32"?k().win32:k().posix}function d({platform:r},o){return r==="win32"&&!/\.exe$/i.test(o)?`${o}.exe`:o}function h(r,o){const w=p(r);return(r.variables.PATH??r.variables.Path??
"").split(w.delimiter).filter(f=>w.isAbsolute(f)).map(f=>w.join(f,d(r,o))).find(f=>r.files.isProgram(f))}function m(r,o){const w=p(r);if(w.basename(o)===o)return h(r,o);const f=w.resolve(r.cwd,o);return[
f,d(r,f)].find(x=>r.files.isProgram(x))}}),2127:(function(j,S,s){s.d(S,{D:function(){return u},c:function(){return n}});var M=s(7598);var k=s.n(M);var y=s(7030);var b=s.n(y);var D=s(3059);const c=`mar\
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
`;const A=1e3;function l(p){return{status:void 0,stdout:"",stderr:p}}function n(){return new Set(Object.keys(process.env).flatMap(p=>/^CMAKE_RIG_RUN_(\d+)$/.exec(p)?.[1]??[]))}class u{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:d=false}={}){this.mark=d?String((0,M.randomInt)(2**30,2**31)):"";if(D.mK){const h=["-c",c,"cmake-rig-watchdog",this.mark,String(process.pid)];const m=["pipe","ignore","ignore"];this.watchdog=
new D.RY("/bin/sh",h,{cwd:"/",variables:{},stdio:m});this.watchdog.abandon();const{input:r}=this.watchdog;if(r instanceof y.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const h of this.
lingering)this.forgetIfEnded(h)},A).unref()}static async ofDaemons(){const d=new u({findsDaemons:true});if(process.platform==="linux"){const h=`--locks=${d.mark}:`;await d.runSystemProgram("prlimit",[
"--pid",String(process.pid),h])}return d}start(d,h,m){const r=this.mark?{...m.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:m.variables;const o=new D.RY(d,h,{...m,variables:r});if(o.pid!==void 0){this.
watchdog?.input?.write(`add ${o.pid}
`);void o.exit.then(()=>{this.lingering.add(o);this.forgetIfEnded(o)})}return o}capture(d,h,{cwd:m,variables:r,stopSignal:o,mostCharacters:w=Infinity}){if(o?.aborted)return Promise.resolve(l(String(o.
reason)));const f=this.start(d,h,{cwd:m,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(x=>{const L=v=>{f.kill();f.abandon();x(l(v))};const C=()=>{L(String(o?.reason))};const R=v=>new Promise(
O=>{let $="";v.setEncoding("utf8").on("data",K=>{$+=K;if($.length>w)L("it does not stop printing")});v.on("close",()=>{O($)})});o?.addEventListener("abort",C);void Promise.all([f.exit,...f.outputs.map(
R)]).then(([v,O="",$=""])=>{o?.removeEventListener("abort",C);if(v.startError)x(l(`it cannot be started (${v.startError})`));else if(v.signal)x(l(`it died of ${v.signal}`));else x({...v,stdout:O,stderr:$})})})}runSystemProgram(d,h){
const m=["-c",'command -p "$@"',"sh",d,...h];return this.capture("/bin/sh",m,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(d){if(d.isRunning())return;this.lingering.delete(d);this.watchdog?.input?.write(`remove ${String(d.pid)}
`)}}})};;
