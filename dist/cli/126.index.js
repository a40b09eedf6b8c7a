"use strict";exports.id=126;exports.ids=[126];exports.modules={977:(function(F,S,s){s.d(S,{E:function(){return L},x:function(){return R}});var w=s(3342);var x=s(5324);const R=31;function E(c){if(c.kind==="sequence")
return c.parts.every(E);if(c.kind==="choice")return c.parts.some(E);return c.kind!=="byte"&&c.kind!=="+"}function O(c){return c==="*"||c==="+"||c==="?"}class m{text;mostGroups;offset=0;groups=0;constructor(n,i){
this.text=n;this.mostGroups=i}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const i=this.peek();if(!O(i))return n;
if(i!=="?"&&E(n))this.fail(`${i} repeats something that can be empty`);this.offset++;if(O(this.peek()))this.fail(`${this.peek()} follows ${i}`);return{kind:i,part:n}}atom(){const n=this.next();if(O(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const i=n==="\\"?this.next():n;if(i==="")this.fail("it ends with a backslash");const f=i.charCodeAt(0);return{kind:"byte",accepts:u=>u===f}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const i=new Set;if(this.peek()==="]"||this.peek()==="\
-")i.add(this.next().charCodeAt(0));while(!this.skip("]")){const f=this.text.charCodeAt(this.offset-1);const u=this.next();if(u==="")this.fail("a [ is not closed");if(u==="-"&&this.peek()!=="]"&&this.
peek()!==""){const l=this.next().charCodeAt(0);if(l<f)this.fail("a range in [] runs backwards");for(let p=f+1;p<=l;p++)i.add(p)}else i.add(u.charCodeAt(0))}return{kind:"byte",accepts:f=>i.has(f)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const i=this.peek()===n;if(i)this.offset++;return i}fail(n){throw new w.mB(n,this.offset)}}function L(c,n=R){
const i=Buffer.from(c).toString("latin1");const f=(0,w.H2)(()=>new m(i,n).parse());return f instanceof w.HR?new w.HR(`${(0,x.TL)(c)} is not a regular expression of CMake, because ${f.reason}`):f}}),8605:(function(F,S,s){
s.r(S);s.d(S,{makeJunitFolder:function(){return ce},readTestRequest:function(){return Y},withdrawOldReport:function(){return pe}});var w=s(8161);var x=s.n(w);var R=s(6760);var E=s.n(R);var O=s(2869);var m=s(
3342);var L=s(4768);var c=s(5552);var n=s(1650);var i=s(8655);var f=s(6092);var u=s(4756);var l=s(3840);var p=s(7162);var r=s(3866);var a=s(5995);var P=s(977);var h=s(5324);;const y=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const C=24*3600*1e3;function I(e,t){const d=/^\d\d?:\d\d/.test(e)?Date.parse(`${t.toDateString()} ${e}`):NaN;return d-Math.floor((d-t.getTime())/C)*C}const M=e=>e;const v=(e,t)=>E().resolve(t,e);const D=e=>{
const t=(0,P.E)(e);return t instanceof m.HR?t:e.replace(/^-/,"\\-")};function $(e,t){return d=>e.test(d)?d:new m.HR(`${(0,h.TL)(d)} is not ${t}`)}const N=$(/^\d+$/,"a whole number");const X=(e,t)=>/^[\d,]+$/.
test(e)||!n.aq.isFile(E().resolve(t,e))?$(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,t):v(e,t);const q=e=>Number.isNaN(I(e,new Date))?new m.HR(`${(0,h.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const ee=[{names:["--tests-regex","-R"],value:D},{names:["--exclude-regex","-E"],value:D},{names:["--label-regex","-L"],value:D},{names:["--label-exclude","-LE"],
value:D},{names:["--fixture-exclude-any","-FA"],value:D},{names:["--fixture-exclude-setup","-FS"],value:D},{names:["--fixture-exclude-cleanup","-FC"],value:D},{names:["--tests-from-file"],value:v,since:"\
3.29"},{names:["--exclude-from-file"],value:v,since:"3.29"},{names:["--tests-information","-I"],value:X},{names:["--union","-U"],value:M,bare:"ON"}];const te=[{names:["--build-config","-C"],value:M},{
names:["--parallel","-j"],value:$(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:v},{names:["--timeout"],value:$(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--\
stop-time"],value:q},{names:["--test-load"],value:N},{names:["--repeat"],value:$(y,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:$(/^[1-9]\d*$/,"a \
whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:N},{names:["--interactive-debug-mode"],value:M},{names:["--overwrite"],value:$(
/=/,"of the form Name=value")},{names:["--no-tests"],value:$(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},
{names:["--output-log","-O"],value:v},{names:["--output-junit"],value:v}];const U=(e,t={})=>e.split(/\s+/).map(d=>({...t,names:[d]}));const ne=[...U(`--output-on-failure --debug --no-label-summary --n\
o-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...U(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:M})];const se=[...U("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...U("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...U("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...U("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...U(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...U("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...ee.map(e=>({...e,isFilter:true})),...te,...ne,...se].flatMap(e=>e.names.map(t=>[t,e])));function re(e,t,d){const[,o=e,T]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const g=G.get(o);if(!g){const _=o.startsWith("--")?(0,h.kp)(o,G.keys()):void 0;return new m.HR(`${(0,h.TL)(e)} is not a flag of CTest that cmake-rig knows`,_)}if(g.refusal)return new m.HR(
`${o} cannot be used, as ${g.refusal}`);const[b=o]=g.names;if(!g.value){return T===void 0?{...g,name:b,value:"",typed:[e],words:[b]}:new m.HR(`${o} takes no value`)}const k=g.bare!==void 0&&(t[0]?.startsWith(
"-")??true);const A=T??(k?g.bare:t.shift());if(A===void 0)return new m.HR(`${o} needs a value`);const j=g.value(A,d);if(j instanceof m.HR)return new m.HR(`${o}: ${j.reason}`);return{...g,name:b,value:j,
typed:[o,A],words:[b,j]}}function z(e,t){const d=[...e];const o=[];let T;for(let g=d.shift();g!==void 0&&g!=="--";g=d.shift()){const b=re(g,d,t);if(b instanceof m.HR)T??=b;else o.push(b)}return{flags:o,
forTests:d,problem:T}};function V(e,t){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,t):Number(e)||Infinity}function ie(e){const[,t,d]=y.exec(e??"")??[];return t?{mode:t,times:Number(
d)}:void 0}function oe(e){return e===void 0?void 0:Number(e)}function K({flags:e},t){return e.findLast(d=>d.name===t)?.value}function ae(e,t){const d=T=>K(e,T)!==void 0;if(d("--quiet"))return"quiet";if(d(
"--verbose"))return"verbose";const o=/^(?:1|on|yes|true|y)$/i.test(t.CTEST_PROGRESS_OUTPUT??"");return d("--progress")||o?"progress":"normal"}function ue(e,t,d){const o=A=>K(e,A);const T=e.flags.filter(
({isFilter:A})=>A);const[g,b]=[o("--stop-time"),o("--repeat-until-fail")];const k=o("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:T,filterText:T.flatMap(({typed:A})=>A.
map(a.ZL)).join(" "),configuration:o("--build-config")||void 0,interactiveMode:o("--interactive-debug-mode"),jobs:V(o("--parallel"),d),inheritedJobs:V(t.CTEST_PARALLEL_LEVEL?.trim()||void 0,d),specFile:o(
"--resource-spec-file"),timeout:Number(o("--timeout")??0),stopTime:g===void 0?Infinity:I(g,new Date),testLoad:oe(o("--test-load")),repeat:ie(b===void 0?o("--repeat"):`until-fail:${b}`),stopsOnFailure:o(
"--stop-on-failure")!==void 0,randomSeed:o("--schedule-random")===void 0?void 0:k,overwrites:e.flags.filter(({name:A})=>A==="--overwrite").map(A=>A.value),forTests:e.forTests,verbosity:ae(e,t),needsEnabledTest:(o(
"--no-tests")??t.CTEST_NO_TESTS_ACTION)==="error",logFile:o("--output-log")}};const B=e=>new m.g7([(0,O.z3)("bad-usage",e)]);function le({folder:e,preset:t},d){const[o,T]=[z(t?.args??[],e),z(d["ctest-\
args"],e)];const g=(b,{problem:k})=>k&&B(k.about(b));return{flags:[...o.flags,...T.flags],forTests:[...t?.forTests??[],...T.forTests],problem:g("preset",o)??g("ctest-args",T)}}function de(e,t){if(e["d\
ry-run"]&&e.archive){return B("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(t)?B(`junit-file: ${t} is a folder. Name a file in it.`):void 0}function fe(e){
const t=E().dirname(e);const d=n.aq.list(t).filter(o=>o.endsWith(".xml"));return d.map(o=>E().join(t,o)).filter(l.vq)}function ce({junitFile:e}){const t=(0,n.z3)(()=>{(0,i.hV)(E().dirname(e),{})});return t instanceof
m.HR?new m.g7([(0,O.z3)("write-failed",t.about("junit-file"))]):void 0}async function Y(e,t){const d=await(0,r.w)(e,t);const o=d instanceof m.HR?{folder:E().resolve(e,t["build-dir"]??c.PZ),label:""}:d;
const T=le(o,t);const g=E().join(o.folder,"junit",`${(0,u.Az)(t.shard)}.xml`);const b=E().resolve(e,t["junit-file"]??K(T,"--output-junit")??g);const k=await(0,p.t)(e,t.timings);const A=t["rerun-failed"]?
await(0,l.AB)(b):void 0;const j=t["rerun-failed"]||k.includes(b);const _=t["dry-run"]?void 0:await(0,l.ne)(b,j);if(_)return _;if(d instanceof m.HR)return d;const Z=(0,f.VZ)({...process.env,...d.preset?.
variables});const J=T.problem??de(t,b);if(J)return J;const W=ue(T,Z,x().availableParallelism());const me=t["dry-run"]?void 0:W.logFile;const he=Date.now()+(t["time-limit"]??Infinity)*1e3;const Q={...W,
logFile:me,stopTime:Math.min(W.stopTime,he)};const ge=[b,Q.logFile,t.archive].flatMap(H=>H??[]);const ve=[...[o.folder,E().join(o.folder,"Testing"),...ge].map(H=>E().resolve(e,H)),...fe(b),...k];return{
build:o,junitFile:b,args:Q,variables:Z,ownFiles:ve,earlier:A}}async function pe(e){await Y((0,L.r0)(e).cwd,e)}}),3059:(function(F,S,s){s.d(S,{Pf:function(){return l},RY:function(){return u},mK:function(){
return n}});var w=s(1421);var x=s.n(w);var R=s(8500);var E=s.n(R);var O=s(546);var m=s.n(O);var L=s(1650);var c=s(7321);const n=process.platform!=="win32";const i=2e3;function f({code:p,message:r}){return{
status:void 0,startError:p??r}}class u{exit;process;hasEnded=false;constructor(r,a,P){const{cwd:h,variables:y,stdio:C,isForeground:I}=P;try{const M=m()(r,a,{cwd:h,env:y,stdio:C,detached:n&&!I});this.process=
M;this.exit=new Promise(v=>{M.on("error",D=>{v(f(D))});M.on("exit",(D,$)=>{v($?{status:void 0,signal:$}:{status:D??1})})})}catch(M){if(!(0,L.Or)(M))throw M;this.exit=Promise.resolve(f(M))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(n&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(n?i:0);while(this.isRunning()&&Date.now()<r)await(0,R.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!n)(0,w.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,c.Ap)(this.pid);this.signalGroup("SIGKILL");for(const a of r)
(0,L.CD)(()=>process.kill(a,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:a}=this;if(a===void 0)return false;return(0,L.CD)(()=>process.kill(
n?-a:a,r))??false}}function l(p,r){for(const a of p)process.on(a,r);return()=>{for(const a of p)process.off(a,r)}}}),6906:(function(F,S,s){s.d(S,{Kp:function(){return p},wG:function(){return f},kX:function(){
return u},g8:function(){return i},K7:function(){return l}});var w=s(6760);var x=s.n(w);var R=s(1650);var E=s(968);var O=s(2127);;const m=90;const L=4e6;const c=(0,E.RZ)(()=>new O.D);async function n(r,a,{
cwd:P,variables:h,seconds:y=m}){const C=new AbortController;const I=setTimeout(()=>{C.abort(`it did not answer within ${y} seconds`)},y*1e3);const M={cwd:P,variables:h,stopSignal:C.signal,mostCharacters:L};
const v=await c().capture(r,a,M);clearTimeout(I);return v};function i(r){return{platform:process.platform,cwd:r,variables:process.env,files:R.aq,probe:(a,P,h)=>n(a,P,{cwd:r,variables:h})}}function f({
platform:r}){return r==="win32"?x().win32:x().posix}function u({platform:r},a){return r==="win32"&&!/\.exe$/i.test(a)?`${a}.exe`:a}function l(r,a){const P=f(r);return(r.variables.PATH??r.variables.Path??
"").split(P.delimiter).filter(h=>P.isAbsolute(h)).map(h=>P.join(h,u(r,a))).find(h=>r.files.isProgram(h))}function p(r,a){const P=f(r);if(P.basename(a)===a)return l(r,a);const h=P.resolve(r.cwd,a);return[
h,u(r,h)].find(y=>r.files.isProgram(y))}}),7321:(function(F,S,s){s.d(S,{Ap:function(){return L},CN:function(){return c},Qn:function(){return O},Uj:function(){return R},Wv:function(){return E},aj:function(){
return m}});var w=s(968);var x=s(1650);function R(){return x.aq.list("/proc").map(Number).filter(Boolean)}function E(n){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(x.aq.read(`/proc/${n}/stat`)??
"");if(!i)return void 0;const[,f="",u,l,p]=i;return{pid:n,name:f,parent:Number(l),session:Number(p),isAlive:u!=="Z"}}function O(n,i){const f=x.aq.read(`/proc/${n}/environ`)?.split("\0");return f?.find(
u=>u.startsWith(`${i}=`))?.slice(i.length+1)}function m(n){return/^Max file locks +(\S+)/m.exec(x.aq.read(`/proc/${n}/limits`)??"")?.[1]}function L(n){const i=R().flatMap(l=>E(l)??[]);const f=(0,w.$z)(
i,({parent:l})=>l);const u=new Set(i.filter(({session:l})=>l===n));for(const{pid:l}of u)for(const p of f.get(l)??[])u.add(p);return[...u].map(({pid:l})=>l)}function c(){const n=/^Cpus_allowed_list:(.*)/m.
exec(x.aq.read("/proc/self/status")??"")?.[1]??"";return[...n.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,f=i])=>Array.from({length:Number(f)-Number(i)+1},(u,l)=>Number(i)+l))}}),2127:(function(F,S,s){
s.d(S,{D:function(){return i},c:function(){return n}});var w=s(7598);var x=s.n(w);var R=s(7030);var E=s.n(R);var O=s(3059);const m=`mark=$1 parent=$2 groups=' '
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
`;const L=1e3;function c(f){return{status:void 0,stdout:"",stderr:f}}function n(){return new Set(Object.keys(process.env).flatMap(f=>/^CMAKE_RIG_RUN_(\d+)$/.exec(f)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:u=false}={}){this.mark=u?String((0,w.randomInt)(2**30,2**31)):"";if(O.mK){const l=["-c",m,"cmake-rig-watchdog",this.mark,String(process.pid)];const p=["pipe","ignore","ignore"];this.watchdog=
new O.RY("/bin/sh",l,{cwd:"/",variables:{},stdio:p});this.watchdog.abandon();const{input:r}=this.watchdog;if(r instanceof R.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const l of this.
lingering)this.forgetIfEnded(l)},L).unref()}static async ofDaemons(){const u=new i({findsDaemons:true});if(process.platform==="linux"){const l=`--locks=${u.mark}:`;await u.runSystemProgram("prlimit",[
"--pid",String(process.pid),l])}return u}start(u,l,p){const r=this.mark?{...p.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:p.variables;const a=new O.RY(u,l,{...p,variables:r});if(a.pid!==void 0){this.
watchdog?.input?.write(`add ${a.pid}
`);void a.exit.then(()=>{this.lingering.add(a);this.forgetIfEnded(a)})}return a}capture(u,l,{cwd:p,variables:r,stopSignal:a,mostCharacters:P=Infinity}){if(a?.aborted)return Promise.resolve(c(String(a.
reason)));const h=this.start(u,l,{cwd:p,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(y=>{const C=v=>{h.kill();h.abandon();y(c(v))};const I=()=>{C(String(a?.reason))};const M=v=>new Promise(
D=>{let $="";v.setEncoding("utf8").on("data",N=>{$+=N;if($.length>P)C("it does not stop printing")});v.on("close",()=>{D($)})});a?.addEventListener("abort",I);void Promise.all([h.exit,...h.outputs.map(
M)]).then(([v,D="",$=""])=>{a?.removeEventListener("abort",I);if(v.startError)y(c(`it cannot be started (${v.startError})`));else if(v.signal)y(c(`it died of ${v.signal}`));else y({...v,stdout:D,stderr:$})})})}runSystemProgram(u,l){
const p=["-c",'command -p "$@"',"sh",u,...l];return this.capture("/bin/sh",p,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(u){if(u.isRunning())return;this.lingering.delete(u);this.watchdog?.input?.write(`remove ${String(u.pid)}
`)}}})};;
