"use strict";exports.id=126;exports.ids=[126];exports.modules={977:(function(F,L,n){n.d(L,{E:function(){return R},x:function(){return y}});var $=n(3342);var v=n(5324);const y=31;function O(g){if(g.kind==="sequence")
return g.parts.every(O);if(g.kind==="choice")return g.parts.some(O);return g.kind!=="byte"&&g.kind!=="+"}function b(g){return g==="*"||g==="+"||g==="?"}class h{text;mostGroups;offset=0;groups=0;constructor(s,i){
this.text=s;this.mostGroups=i}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const i=this.peek();if(!b(i))return s;
if(i!=="?"&&O(s))this.fail(`${i} repeats something that can be empty`);this.offset++;if(b(this.peek()))this.fail(`${this.peek()} follows ${i}`);return{kind:i,part:s}}atom(){const s=this.next();if(b(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const i=s==="\\"?this.next():s;if(i==="")this.fail("it ends with a backslash");const p=i.charCodeAt(0);return{kind:"byte",accepts:o=>o===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const i=new Set;if(this.peek()==="]"||this.peek()==="\
-")i.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const o=this.next();if(o==="")this.fail("a [ is not closed");if(o==="-"&&this.peek()!=="]"&&this.
peek()!==""){const r=this.next().charCodeAt(0);if(r<p)this.fail("a range in [] runs backwards");for(let d=p+1;d<=r;d++)i.add(d)}else i.add(o.charCodeAt(0))}return{kind:"byte",accepts:p=>i.has(p)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const i=this.peek()===s;if(i)this.offset++;return i}fail(s){throw new $.mB(s,this.offset)}}function R(g,s=y){
const i=Buffer.from(g).toString("latin1");const p=(0,$.H2)(()=>new h(i,s).parse());return p instanceof $.HR?new $.HR(`${(0,v.TL)(g)} is not a regular expression of CMake, because ${p.reason}`):p}}),8605:(function(F,L,n){
n.r(L);n.d(L,{makeJunitFolder:function(){return fe},readTestRequest:function(){return Z},withdrawOldReport:function(){return me}});var $=n(8161);var v=n.n($);var y=n(6760);var O=n.n(y);var b=n(2869);var h=n(
3342);var R=n(4768);var g=n(5552);var s=n(1650);var i=n(8655);var p=n(6092);var o=n(4756);var r=n(3840);var d=n(7162);var f=n(3866);var m=n(5995);var l=n(977);var c=n(5324);;const D=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const T=24*3600*1e3;function S(e,t){const u=/^\d\d?:\d\d/.test(e)?Date.parse(`${t.toDateString()} ${e}`):NaN;return u-Math.floor((u-t.getTime())/T)*T}const _=e=>e;const E=(e,t)=>O().resolve(t,e);const I=e=>{
const t=(0,l.E)(e);return t instanceof h.HR?t:e.replace(/^-/,"\\-")};function A(e,t){return u=>e.test(u)?u:new h.HR(`${(0,c.TL)(u)} is not ${t}`)}const U=A(/^\d+$/,"a whole number");const X=(e,t)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(O().resolve(t,e))?A(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,t):E(e,t);const q=e=>Number.isNaN(S(e,new Date))?new h.HR(`${(0,c.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const ee=[{names:["--tests-regex","-R"],value:I},{names:["--exclude-regex","-E"],value:I},{names:["--label-regex","-L"],value:I},{names:["--label-exclude","-LE"],
value:I},{names:["--fixture-exclude-any","-FA"],value:I},{names:["--fixture-exclude-setup","-FS"],value:I},{names:["--fixture-exclude-cleanup","-FC"],value:I},{names:["--tests-from-file"],value:E,since:"\
3.29"},{names:["--exclude-from-file"],value:E,since:"3.29"},{names:["--tests-information","-I"],value:X},{names:["--union","-U"],value:_,bare:"ON"}];const te=[{names:["--build-config","-C"],value:_},{
names:["--parallel","-j"],value:A(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:E},{names:["--timeout"],value:A(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--\
stop-time"],value:q},{names:["--test-load"],value:U},{names:["--repeat"],value:A(D,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:A(/^[1-9]\d*$/,"a \
whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:U},{names:["--interactive-debug-mode"],value:_},{names:["--overwrite"],value:A(
/=/,"of the form Name=value")},{names:["--no-tests"],value:A(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},
{names:["--output-log","-O"],value:E},{names:["--output-junit"],value:E}];const k=(e,t={})=>e.split(/\s+/).map(u=>({...t,names:[u]}));const ne=[...k(`--output-on-failure --debug --no-label-summary --n\
o-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...k(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:_})];const se=[...k("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...k("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...k("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...k("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...k(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...k("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...ee.map(e=>({...e,isFilter:true})),...te,...ne,...se].flatMap(e=>e.names.map(t=>[t,e])));function re(e,t,u){const[,a=e,w]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const M=G.get(a);if(!M){const K=a.startsWith("--")?(0,c.kp)(a,G.keys()):void 0;return new h.HR(`${(0,c.TL)(e)} is not a flag of CTest that cmake-rig knows`,K)}if(M.refusal)return new h.HR(
`${a} cannot be used, as ${M.refusal}`);const[P=a]=M.names;if(!M.value){return w===void 0?{...M,name:P,value:"",typed:[e],words:[P]}:new h.HR(`${a} takes no value`)}const x=M.bare!==void 0&&(t[0]?.startsWith(
"-")??true);const C=w??(x?M.bare:t.shift());if(C===void 0)return new h.HR(`${a} needs a value`);const j=M.value(C,u);if(j instanceof h.HR)return new h.HR(`${a}: ${j.reason}`);return{...M,name:P,value:j,
typed:[a,C],words:[P,j]}}function z(e,t){const u=[...e];const a=[];let w;for(let M=u.shift();M!==void 0&&M!=="--";M=u.shift()){const P=re(M,u,t);if(P instanceof h.HR)w??=P;else a.push(P)}return{flags:a,
forTests:u,problem:w}};function V(e,t){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,t):Number(e)||Infinity}function ie(e){const[,t,u]=D.exec(e??"")??[];return t?{mode:t,times:Number(
u)}:void 0}function oe(e){return e===void 0?void 0:Number(e)}function N({flags:e},t){return e.findLast(u=>u.name===t)?.value}function ae(e,t){const u=w=>N(e,w)!==void 0;if(u("--quiet"))return"quiet";if(u(
"--verbose"))return"verbose";const a=/^(?:1|on|yes|true|y)$/i.test(t.CTEST_PROGRESS_OUTPUT??"");return u("--progress")||a?"progress":"normal"}function ue(e,t,u){const a=C=>N(e,C);const w=e.flags.filter(
({isFilter:C})=>C);const[M,P]=[a("--stop-time"),a("--repeat-until-fail")];const x=a("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:w,filterText:w.flatMap(({typed:C})=>C.
map(m.ZL)).join(" "),configuration:a("--build-config")||void 0,interactiveMode:a("--interactive-debug-mode"),jobs:V(a("--parallel"),u),inheritedJobs:V(t.CTEST_PARALLEL_LEVEL?.trim()||void 0,u),specFile:a(
"--resource-spec-file"),timeout:Number(a("--timeout")??0),stopTime:M===void 0?Infinity:S(M,new Date),testLoad:oe(a("--test-load")),repeat:ie(P===void 0?a("--repeat"):`until-fail:${P}`),stopsOnFailure:a(
"--stop-on-failure")!==void 0,randomSeed:a("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:C})=>C==="--overwrite").map(C=>C.value),forTests:e.forTests,verbosity:ae(e,t),needsEnabledTest:(a(
"--no-tests")??t.CTEST_NO_TESTS_ACTION)==="error",logFile:a("--output-log")}};const W=e=>new h.g7([(0,b.z3)("bad-usage",e)]);function de({folder:e,preset:t},u){const[a,w]=[z(t?.args??[],e),z(u["ctest-\
args"],e)];const M=(P,{problem:x})=>x&&W(x.about(P));return{flags:[...a.flags,...w.flags],forTests:[...t?.forTests??[],...w.forTests],problem:M("preset",a)??M("ctest-args",w)}}function le(e,t){if(e["d\
ry-run"]&&e.archive){return W("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(t)?W(`junit-file: ${t} is a folder. Name a file in it.`):void 0}function ce(e){
const t=O().dirname(e);const u=s.aq.list(t).filter(a=>a.endsWith(".xml"));return u.map(a=>O().join(t,a)).filter(r.vq)}function fe({junitFile:e}){const t=(0,s.z3)(()=>{(0,i.hV)(O().dirname(e),{})});return t instanceof
h.HR?new h.g7([(0,b.z3)("write-failed",t.about("junit-file"))]):void 0}async function Z(e,t){const u=await(0,f.w)(e,t);const a=u instanceof h.HR?{folder:O().resolve(e,t["build-dir"]??g.PZ),label:""}:u;
const w=de(a,t);const M=O().join(a.folder,"junit",`${(0,o.Az)(t.shard)}.xml`);const P=O().resolve(e,t["junit-file"]??N(w,"--output-junit")??M);const x=await(0,d.t)(e,t.timings);const C=t["rerun-failed"]?
await(0,r.AB)(P):void 0;const j=t["rerun-failed"]||x.includes(P);const K=t["dry-run"]?void 0:await(0,r.ne)(P,j);if(K)return K;if(u instanceof h.HR)return u;const Y=(0,p.VZ)({...process.env,...u.preset?.
variables});const J=w.problem??le(t,P);if(J)return J;const B=ue(w,Y,v().availableParallelism());const pe=t["dry-run"]?void 0:B.logFile;const he=Date.now()+(t["time-limit"]??Infinity)*1e3;const Q={...B,
logFile:pe,stopTime:Math.min(B.stopTime,he)};const ge=[P,Q.logFile,t.archive].flatMap(H=>H??[]);const ve=[...[a.folder,O().join(a.folder,"Testing"),...ge].map(H=>O().resolve(e,H)),...ce(P),...x];return{
build:a,junitFile:P,args:Q,variables:Y,ownFiles:ve,earlier:C}}async function me(e){await Z((0,R.r0)(e).cwd,e)}}),3059:(function(F,L,n){n.d(L,{Pf:function(){return p},RY:function(){return i},mK:function(){
return R}});var $=n(1421);var v=n.n($);var y=n(8500);var O=n.n(y);var b=n(1650);var h=n(7321);const R=process.platform!=="win32";const g=2e3;function s({code:o,message:r}){return{status:void 0,startError:o??
r}}class i{exit;process;hasEnded=false;constructor(r,d,f){const{cwd:m,variables:l,stdio:c,isForeground:D}=f;try{const T=(0,$.spawn)(r,d,{cwd:m,env:l,stdio:c,detached:R&&!D});this.process=T;this.exit=new Promise(
S=>{T.on("error",_=>{S(s(_))});T.on("exit",(_,E)=>{S(E?{status:void 0,signal:E}:{status:_??1})})})}catch(T){if(!(0,b.Or)(T))throw T;this.exit=Promise.resolve(s(T))}}get pid(){return this.process?.pid}get input(){
return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.
hasEnded}async stop(){if(R&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(R?g:0);while(this.isRunning()&&Date.now()<r)await(0,y.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||
!this.isRunning())return;if(!R)(0,$.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const d of r)(0,b.CD)(()=>process.kill(d,"SIGK\
ILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:d}=this;if(d===void 0)return false;return(0,b.CD)(()=>process.kill(R?-d:d,r))??false}}function p(o,r){
for(const d of o)process.on(d,r);return()=>{for(const d of o)process.off(d,r)}}}),6906:(function(F,L,n){n.d(L,{Kp:function(){return d},wG:function(){return p},kX:function(){return o},g8:function(){return i},
K7:function(){return r}});var $=n(6760);var v=n.n($);var y=n(1650);var O=n(968);var b=n(2127);;const h=20;const R=4e6;const g=(0,O.RZ)(()=>new b.D);async function s(f,m,{cwd:l,variables:c,seconds:D=h}){
const T=new AbortController;const S=setTimeout(()=>{T.abort(`it did not answer within ${D} seconds`)},D*1e3);const _={cwd:l,variables:c,stopSignal:T.signal,mostCharacters:R};const E=await g().capture(
f,m,_);clearTimeout(S);return E};function i(f){return{platform:process.platform,cwd:f,variables:process.env,files:y.aq,probe:(m,l,c)=>s(m,l,{cwd:f,variables:c})}}function p({platform:f}){return f==="w\
in32"?v().win32:v().posix}function o({platform:f},m){return f==="win32"&&!/\.exe$/i.test(m)?`${m}.exe`:m}function r(f,m){const l=p(f);return(f.variables.PATH??f.variables.Path??"").split(l.delimiter).
filter(c=>l.isAbsolute(c)).map(c=>l.join(c,o(f,m))).find(c=>f.files.isProgram(c))}function d(f,m){const l=p(f);if(l.basename(m)===m)return r(f,m);const c=l.resolve(f.cwd,m);return[c,o(f,c)].find(D=>f.
files.isProgram(D))}}),7321:(function(F,L,n){n.d(L,{Ap:function(){return R},CN:function(){return g},Qn:function(){return b},Uj:function(){return y},Wv:function(){return O},aj:function(){return h}});var $=n(
968);var v=n(1650);function y(){return v.aq.list("/proc").map(Number).filter(Boolean)}function O(s){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(v.aq.read(`/proc/${s}/stat`)??"");if(!i)return void 0;
const[,p="",o,r,d]=i;return{pid:s,name:p,parent:Number(r),session:Number(d),isAlive:o!=="Z"}}function b(s,i){const p=v.aq.read(`/proc/${s}/environ`)?.split("\0");return p?.find(o=>o.startsWith(`${i}=`))?.
slice(i.length+1)}function h(s){return/^Max file locks +(\S+)/m.exec(v.aq.read(`/proc/${s}/limits`)??"")?.[1]}function R(s){const i=y().flatMap(r=>O(r)??[]);const p=(0,$.$z)(i,({parent:r})=>r);const o=new Set(
i.filter(({session:r})=>r===s));for(const{pid:r}of o)for(const d of p.get(r)??[])o.add(d);return[...o].map(({pid:r})=>r)}function g(){const s=/^Cpus_allowed_list:(.*)/m.exec(v.aq.read("/proc/self/stat\
us")??"")?.[1]??"";return[...s.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,p=i])=>Array.from({length:Number(p)-Number(i)+1},(o,r)=>Number(i)+r))}}),8655:(function(F,L,n){n.d(L,{DW:function(){return i},
QD:function(){return f},WZ:function(){return m},hV:function(){return o},nM:function(){return d},v$:function(){return r},zd:function(){return p}});var $=n(3024);var v=n.n($);var y=n(8161);var O=n.n(y);
var b=n(6760);var h=n.n(b);var R=n(3589);var g=n(1650);function s(){return[process.env.RUNNER_TEMP].find(l=>l&&v().existsSync(l))??O().tmpdir()}function i(){return v().mkdtempSync(h().join(s(),"cmake-\
rig-"))}function p(l){const c=process.getuid?.();const D=(0,R.o)(JSON.stringify([c,l]),16);const T=h().join(s(),`cmake-rig-${D}`);const S=i();o(S,l);(0,g.CD)(()=>{v().renameSync(S,T)});const _=v().lstatSync(
T,{throwIfNoEntry:false});const E=_?.isDirectory()&&(c===void 0||_.uid===c);if(!E||Object.entries(l).some(([I,A])=>g.aq.read(h().join(T,I))!==A)){return S}r(S);return T}function o(l,c,D=420){v().mkdirSync(
l,{recursive:true});for(const[T,S]of Object.entries(c)){v().writeFileSync(h().join(l,T),S,{mode:D})}}function r(l){v().rmSync(l,{recursive:true,force:true})}function d(l){(0,g.CD)(()=>{v().unlinkSync(
l)})}function f(l,c){v().mkdirSync(l,{recursive:true});return v().mkdtempSync(h().join(l,c))}function m(l,c){v().appendFileSync(l,c)}}),2127:(function(F,L,n){n.d(L,{D:function(){return i},c:function(){
return s}});var $=n(7598);var v=n.n($);var y=n(7030);var O=n.n(y);var b=n(3059);const h=`mark=$1 parent=$2 groups=' '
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
`;const R=1e3;function g(p){return{status:void 0,stdout:"",stderr:p}}function s(){return new Set(Object.keys(process.env).flatMap(p=>/^CMAKE_RIG_RUN_(\d+)$/.exec(p)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:o=false}={}){this.mark=o?String((0,$.randomInt)(2**30,2**31)):"";if(b.mK){const r=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new b.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:f}=this.watchdog;if(f instanceof y.Socket)f.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},R).unref()}static async ofDaemons(){const o=new i({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return o}start(o,r,d){const f=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const m=new b.RY(o,r,{...d,variables:f});if(m.pid!==void 0){this.
watchdog?.input?.write(`add ${m.pid}
`);void m.exit.then(()=>{this.lingering.add(m);this.forgetIfEnded(m)})}return m}capture(o,r,{cwd:d,variables:f,stopSignal:m,mostCharacters:l=Infinity}){if(m?.aborted)return Promise.resolve(g(String(m.
reason)));const c=this.start(o,r,{cwd:d,variables:f,stdio:["ignore","pipe","pipe"]});return new Promise(D=>{const T=E=>{c.kill();c.abandon();D(g(E))};const S=()=>{T(String(m?.reason))};const _=E=>new Promise(
I=>{let A="";E.setEncoding("utf8").on("data",U=>{A+=U;if(A.length>l)T("it does not stop printing")});E.on("close",()=>{I(A)})});m?.addEventListener("abort",S);void Promise.all([c.exit,...c.outputs.map(
_)]).then(([E,I="",A=""])=>{m?.removeEventListener("abort",S);if(E.startError)D(g(`it cannot be started (${E.startError})`));else if(E.signal)D(g(`it died of ${E.signal}`));else D({...E,stdout:I,stderr:A})})})}runSystemProgram(o,r){
const d=["-c",'command -p "$@"',"sh",o,...r];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}})};;
