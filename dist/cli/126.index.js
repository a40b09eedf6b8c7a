"use strict";exports.id=126;exports.ids=[126];exports.modules={977:(function(U,I,n){n.d(I,{E:function(){return C},x:function(){return y}});var D=n(3342);var v=n(5324);const y=31;function O(h){if(h.kind==="sequence")
return h.parts.every(O);if(h.kind==="choice")return h.parts.some(O);return h.kind!=="byte"&&h.kind!=="+"}function R(h){return h==="*"||h==="+"||h==="?"}class p{text;mostGroups;offset=0;groups=0;constructor(t,o){
this.text=t;this.mostGroups=o}parse(){const t=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return t}choice(){const t=[this.sequence()];while(this.skip("|"))t.push(this.sequence());return{
kind:"choice",parts:t}}sequence(){const t=[];while(!["","|",")"].includes(this.peek()))t.push(this.repeated(this.atom()));return{kind:"sequence",parts:t}}repeated(t){const o=this.peek();if(!R(o))return t;
if(o!=="?"&&O(t))this.fail(`${o} repeats something that can be empty`);this.offset++;if(R(this.peek()))this.fail(`${this.peek()} follows ${o}`);return{kind:o,part:t}}atom(){const t=this.next();if(R(t))
this.fail(`${t} follows nothing`);if(t==="^")return{kind:"start"};if(t==="$")return{kind:"end"};if(t===".")return{kind:"byte",accepts:()=>true};if(t==="[")return this.set();if(t==="(")return this.group();
const o=t==="\\"?this.next():t;if(o==="")this.fail("it ends with a backslash");const m=o.charCodeAt(0);return{kind:"byte",accepts:u=>u===m}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const t=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return t}set(){const t=this.skip("^");const o=new Set;if(this.peek()==="]"||this.peek()==="\
-")o.add(this.next().charCodeAt(0));while(!this.skip("]")){const m=this.text.charCodeAt(this.offset-1);const u=this.next();if(u==="")this.fail("a [ is not closed");if(u==="-"&&this.peek()!=="]"&&this.
peek()!==""){const d=this.next().charCodeAt(0);if(d<m)this.fail("a range in [] runs backwards");for(let g=m+1;g<=d;g++)o.add(g)}else o.add(u.charCodeAt(0))}return{kind:"byte",accepts:m=>o.has(m)!==t}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(t){const o=this.peek()===t;if(o)this.offset++;return o}fail(t){throw new D.mB(t,this.offset)}}function C(h,t=y){
const o=Buffer.from(h).toString("latin1");const m=(0,D.H2)(()=>new p(o,t).parse());return m instanceof D.HR?new D.HR(`${(0,v.TL)(h)} is not a regular expression of CMake, because ${m.reason}`):m}}),8605:(function(U,I,n){
n.r(I);n.d(I,{makeJunitFolder:function(){return fe},readTestRequest:function(){return Z},withdrawOldReport:function(){return me}});var D=n(8161);var v=n.n(D);var y=n(6760);var O=n.n(y);var R=n(2869);var p=n(
3342);var C=n(4768);var h=n(5552);var t=n(1650);var o=n(8655);var m=n(6092);var u=n(4756);var d=n(3840);var g=n(7162);var r=n(3866);var i=n(5995);var c=n(977);var f=n(5324);;const $=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const _=24*3600*1e3;function A(e,s){const l=/^\d\d?:\d\d/.test(e)?Date.parse(`${s.toDateString()} ${e}`):NaN;return l-Math.floor((l-s.getTime())/_)*_}const T=e=>e;const E=(e,s)=>O().resolve(s,e);const S=e=>{
const s=(0,c.E)(e);return s instanceof p.HR?s:e.replace(/^-/,"\\-")};function b(e,s){return l=>e.test(l)?l:new p.HR(`${(0,f.TL)(l)} is not ${s}`)}const j=b(/^\d+$/,"a whole number");const X=(e,s)=>/^[\d,]+$/.
test(e)||!t.aq.isFile(O().resolve(s,e))?b(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,s):E(e,s);const q=e=>Number.isNaN(A(e,new Date))?new p.HR(`${(0,f.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const ee=[{names:["--tests-regex","-R"],value:S},{names:["--exclude-regex","-E"],value:S},{names:["--label-regex","-L"],value:S},{names:["--label-exclude","-LE"],
value:S},{names:["--fixture-exclude-any","-FA"],value:S},{names:["--fixture-exclude-setup","-FS"],value:S},{names:["--fixture-exclude-cleanup","-FC"],value:S},{names:["--tests-from-file"],value:E,since:"\
3.29"},{names:["--exclude-from-file"],value:E,since:"3.29"},{names:["--tests-information","-I"],value:X},{names:["--union","-U"],value:T,bare:"ON"}];const te=[{names:["--build-config","-C"],value:T},{
names:["--parallel","-j"],value:b(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:E},{names:["--timeout"],value:b(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--\
stop-time"],value:q},{names:["--test-load"],value:j},{names:["--repeat"],value:b($,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:b(/^[1-9]\d*$/,"a \
whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:j},{names:["--interactive-debug-mode"],value:T},{names:["--overwrite"],value:b(
/=/,"of the form Name=value")},{names:["--no-tests"],value:b(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},
{names:["--output-log","-O"],value:E},{names:["--output-junit"],value:E}];const k=(e,s={})=>e.split(/\s+/).map(l=>({...s,names:[l]}));const ne=[...k(`--output-on-failure --debug --no-label-summary --n\
o-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...k(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:T})];const se=[...k("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...k("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...k("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...k("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...k(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...k("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...ee.map(e=>({...e,isFilter:true})),...te,...ne,...se].flatMap(e=>e.names.map(s=>[s,e])));function re(e,s,l){const[,a=e,w]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const M=G.get(a);if(!M){const K=a.startsWith("--")?(0,f.kp)(a,G.keys()):void 0;return new p.HR(`${(0,f.TL)(e)} is not a flag of CTest that cmake-rig knows`,K)}if(M.refusal)return new p.HR(
`${a} cannot be used, as ${M.refusal}`);const[P=a]=M.names;if(!M.value){return w===void 0?{...M,name:P,value:"",typed:[e],words:[P]}:new p.HR(`${a} takes no value`)}const x=M.bare!==void 0&&(s[0]?.startsWith(
"-")??true);const L=w??(x?M.bare:s.shift());if(L===void 0)return new p.HR(`${a} needs a value`);const F=M.value(L,l);if(F instanceof p.HR)return new p.HR(`${a}: ${F.reason}`);return{...M,name:P,value:F,
typed:[a,L],words:[P,F]}}function z(e,s){const l=[...e];const a=[];let w;for(let M=l.shift();M!==void 0&&M!=="--";M=l.shift()){const P=re(M,l,s);if(P instanceof p.HR)w??=P;else a.push(P)}return{flags:a,
forTests:l,problem:w}};function V(e,s){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,s):Number(e)||Infinity}function oe(e){const[,s,l]=$.exec(e??"")??[];return s?{mode:s,times:Number(
l)}:void 0}function ie(e){return e===void 0?void 0:Number(e)}function W({flags:e},s){return e.findLast(l=>l.name===s)?.value}function ae(e,s){const l=w=>W(e,w)!==void 0;if(l("--quiet"))return"quiet";if(l(
"--verbose"))return"verbose";const a=/^(?:1|on|yes|true|y)$/i.test(s.CTEST_PROGRESS_OUTPUT??"");return l("--progress")||a?"progress":"normal"}function ue(e,s,l){const a=L=>W(e,L);const w=e.flags.filter(
({isFilter:L})=>L);const[M,P]=[a("--stop-time"),a("--repeat-until-fail")];const x=a("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:w,filterText:w.flatMap(({typed:L})=>L.
map(i.ZL)).join(" "),configuration:a("--build-config")||void 0,interactiveMode:a("--interactive-debug-mode"),jobs:V(a("--parallel"),l),inheritedJobs:V(s.CTEST_PARALLEL_LEVEL?.trim()||void 0,l),specFile:a(
"--resource-spec-file"),timeout:Number(a("--timeout")??0),stopTime:M===void 0?Infinity:A(M,new Date),testLoad:ie(a("--test-load")),repeat:oe(P===void 0?a("--repeat"):`until-fail:${P}`),stopsOnFailure:a(
"--stop-on-failure")!==void 0,randomSeed:a("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:L})=>L==="--overwrite").map(L=>L.value),forTests:e.forTests,verbosity:ae(e,s),needsEnabledTest:(a(
"--no-tests")??s.CTEST_NO_TESTS_ACTION)==="error",logFile:a("--output-log")}};const B=e=>new p.g7([(0,R.z3)("bad-usage",e)]);function de({folder:e,preset:s},l){const[a,w]=[z(s?.args??[],e),z(l["ctest-\
args"],e)];const M=(P,{problem:x})=>x&&B(x.about(P));return{flags:[...a.flags,...w.flags],forTests:[...s?.forTests??[],...w.forTests],problem:M("preset",a)??M("ctest-args",w)}}function le(e,s){if(e["d\
ry-run"]&&e.archive){return B("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return t.aq.isFolder(s)?B(`junit-file: ${s} is a folder. Name a file in it.`):void 0}function ce(e){
const s=O().dirname(e);const l=t.aq.list(s).filter(a=>a.endsWith(".xml"));return l.map(a=>O().join(s,a)).filter(d.vq)}function fe({junitFile:e}){const s=(0,t.z3)(()=>{(0,o.hV)(O().dirname(e),{})});return s instanceof
p.HR?new p.g7([(0,R.z3)("write-failed",s.about("junit-file"))]):void 0}async function Z(e,s){const l=await(0,r.w)(e,s);const a=l instanceof p.HR?{folder:O().resolve(e,s["build-dir"]??h.PZ),label:""}:l;
const w=de(a,s);const M=O().join(a.folder,"junit",`${(0,u.Az)(s.shard)}.xml`);const P=O().resolve(e,s["junit-file"]??W(w,"--output-junit")??M);const x=await(0,g.t)(e,s.timings);const L=s["rerun-failed"]?
await(0,d.AB)(P):void 0;const F=s["rerun-failed"]||x.includes(P);const K=s["dry-run"]?void 0:await(0,d.ne)(P,F);if(K)return K;if(l instanceof p.HR)return l;const Y=(0,m.VZ)({...process.env,...l.preset?.
variables});const J=w.problem??le(s,P);if(J)return J;const N=ue(w,Y,v().availableParallelism());const pe=s["dry-run"]?void 0:N.logFile;const he=Date.now()+(s["time-limit"]??Infinity)*1e3;const Q={...N,
logFile:pe,stopTime:Math.min(N.stopTime,he)};const ge=[P,Q.logFile,s.archive].flatMap(H=>H??[]);const ve=[...[a.folder,O().join(a.folder,"Testing"),...ge].map(H=>O().resolve(e,H)),...ce(P),...x];return{
build:a,junitFile:P,args:Q,variables:Y,ownFiles:ve,earlier:L}}async function me(e){await Z((0,C.r0)(e).cwd,e)}}),3059:(function(U,I,n){n.d(I,{Pf:function(){return d},RY:function(){return u},mK:function(){
return t}});var D=n(1421);var v=n.n(D);var y=n(8500);var O=n.n(y);var R=n(546);var p=n.n(R);var C=n(1650);var h=n(7321);const t=process.platform!=="win32";const o=2e3;function m({code:g,message:r}){return{
status:void 0,startError:g??r}}class u{exit;process;hasEnded=false;constructor(r,i,c){const{cwd:f,variables:$,stdio:_,isForeground:A}=c;try{const T=p()(r,i,{cwd:f,env:$,stdio:_,detached:t&&!A});this.process=
T;this.exit=new Promise(E=>{T.on("error",S=>{E(m(S))});T.on("exit",(S,b)=>{E(b?{status:void 0,signal:b}:{status:S??1})})})}catch(T){if(!(0,C.Or)(T))throw T;this.exit=Promise.resolve(m(T))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(t&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(t?o:0);while(this.isRunning()&&Date.now()<r)await(0,y.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!t)(0,D.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const i of r)
(0,C.CD)(()=>process.kill(i,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:i}=this;if(i===void 0)return false;return(0,C.CD)(()=>process.kill(
t?-i:i,r))??false}}function d(g,r){for(const i of g)process.on(i,r);return()=>{for(const i of g)process.off(i,r)}}}),6906:(function(U,I,n){n.d(I,{Kp:function(){return g},wG:function(){return m},kX:function(){
return u},g8:function(){return o},K7:function(){return d}});var D=n(6760);var v=n.n(D);var y=n(1650);var O=n(968);var R=n(2127);;const p=90;const C=4e6;const h=(0,O.RZ)(()=>new R.D);async function t(r,i,{
cwd:c,variables:f,seconds:$=p}){const _=new AbortController;const A=setTimeout(()=>{_.abort(`it did not answer within ${$} seconds`)},$*1e3);const T={cwd:c,variables:f,stopSignal:_.signal,mostCharacters:C};
const E=await h().capture(r,i,T);clearTimeout(A);return E};function o(r){return{platform:process.platform,cwd:r,variables:process.env,files:y.aq,probe:(i,c,f)=>t(i,c,{cwd:r,variables:f})}}function m({
platform:r}){return r==="win32"?v().win32:v().posix}function u({platform:r},i){return r==="win32"&&!/\.exe$/i.test(i)?`${i}.exe`:i}function d(r,i){const c=m(r);return(r.variables.PATH??r.variables.Path??
"").split(c.delimiter).filter(f=>c.isAbsolute(f)).map(f=>c.join(f,u(r,i))).find(f=>r.files.isProgram(f))}function g(r,i){const c=m(r);if(c.basename(i)===i)return d(r,i);const f=c.resolve(r.cwd,i);return[
f,u(r,f)].find($=>r.files.isProgram($))}}),7321:(function(U,I,n){n.d(I,{Ap:function(){return C},CN:function(){return h},Qn:function(){return R},Uj:function(){return y},Wv:function(){return O},aj:function(){
return p}});var D=n(968);var v=n(1650);function y(){return v.aq.list("/proc").map(Number).filter(Boolean)}function O(t){const o=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(v.aq.read(`/proc/${t}/stat`)??
"");if(!o)return void 0;const[,m="",u,d,g]=o;return{pid:t,name:m,parent:Number(d),session:Number(g),isAlive:u!=="Z"}}function R(t,o){const m=v.aq.read(`/proc/${t}/environ`)?.split("\0");return m?.find(
u=>u.startsWith(`${o}=`))?.slice(o.length+1)}function p(t){return/^Max file locks +(\S+)/m.exec(v.aq.read(`/proc/${t}/limits`)??"")?.[1]}function C(t){const o=y().flatMap(d=>O(d)??[]);const m=(0,D.$z)(
o,({parent:d})=>d);const u=new Set(o.filter(({session:d})=>d===t));for(const{pid:d}of u)for(const g of m.get(d)??[])u.add(g);return[...u].map(({pid:d})=>d)}function h(){const t=/^Cpus_allowed_list:(.*)/m.
exec(v.aq.read("/proc/self/status")??"")?.[1]??"";return[...t.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,o,m=o])=>Array.from({length:Number(m)-Number(o)+1},(u,d)=>Number(o)+d))}}),8655:(function(U,I,n){
n.d(I,{DW:function(){return o},QD:function(){return r},WZ:function(){return i},hV:function(){return u},nM:function(){return g},v$:function(){return d},zd:function(){return m}});var D=n(3024);var v=n.n(
D);var y=n(8161);var O=n.n(y);var R=n(6760);var p=n.n(R);var C=n(3589);var h=n(1650);function t(){return[process.env.RUNNER_TEMP].find(c=>c&&v().existsSync(c))??O().tmpdir()}function o(){return v().mkdtempSync(
p().join(t(),"cmake-rig-"))}function m(c){const f=process.getuid?.();const $=(0,C.o)(JSON.stringify([f,c]),16);const _=p().join(t(),`cmake-rig-${$}`);const A=o();u(A,c);(0,h.CD)(()=>{v().renameSync(A,
_)});const T=v().lstatSync(_,{throwIfNoEntry:false});const E=T?.isDirectory()&&(f===void 0||T.uid===f);if(!E||Object.entries(c).some(([S,b])=>h.aq.read(p().join(_,S))!==b)){return A}d(A);return _}function u(c,f,$=420){
v().mkdirSync(c,{recursive:true});for(const[_,A]of Object.entries(f)){v().writeFileSync(p().join(c,_),A,{mode:$})}}function d(c){v().rmSync(c,{recursive:true,force:true})}function g(c){(0,h.CD)(()=>{v().
unlinkSync(c)})}function r(c,f){v().mkdirSync(c,{recursive:true});return v().mkdtempSync(p().join(c,f))}function i(c,f){v().appendFileSync(c,f)}}),2127:(function(U,I,n){n.d(I,{D:function(){return o},c:function(){
return t}});var D=n(7598);var v=n.n(D);var y=n(7030);var O=n.n(y);var R=n(3059);const p=`mark=$1 parent=$2 groups=' '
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
`;const C=1e3;function h(m){return{status:void 0,stdout:"",stderr:m}}function t(){return new Set(Object.keys(process.env).flatMap(m=>/^CMAKE_RIG_RUN_(\d+)$/.exec(m)?.[1]??[]))}class o{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:u=false}={}){this.mark=u?String((0,D.randomInt)(2**30,2**31)):"";if(R.mK){const d=["-c",p,"cmake-rig-watchdog",this.mark,String(process.pid)];const g=["pipe","ignore","ignore"];this.watchdog=
new R.RY("/bin/sh",d,{cwd:"/",variables:{},stdio:g});this.watchdog.abandon();const{input:r}=this.watchdog;if(r instanceof y.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const d of this.
lingering)this.forgetIfEnded(d)},C).unref()}static async ofDaemons(){const u=new o({findsDaemons:true});if(process.platform==="linux"){const d=`--locks=${u.mark}:`;await u.runSystemProgram("prlimit",[
"--pid",String(process.pid),d])}return u}start(u,d,g){const r=this.mark?{...g.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:g.variables;const i=new R.RY(u,d,{...g,variables:r});if(i.pid!==void 0){this.
watchdog?.input?.write(`add ${i.pid}
`);void i.exit.then(()=>{this.lingering.add(i);this.forgetIfEnded(i)})}return i}capture(u,d,{cwd:g,variables:r,stopSignal:i,mostCharacters:c=Infinity}){if(i?.aborted)return Promise.resolve(h(String(i.
reason)));const f=this.start(u,d,{cwd:g,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise($=>{const _=E=>{f.kill();f.abandon();$(h(E))};const A=()=>{_(String(i?.reason))};const T=E=>new Promise(
S=>{let b="";E.setEncoding("utf8").on("data",j=>{b+=j;if(b.length>c)_("it does not stop printing")});E.on("close",()=>{S(b)})});i?.addEventListener("abort",A);void Promise.all([f.exit,...f.outputs.map(
T)]).then(([E,S="",b=""])=>{i?.removeEventListener("abort",A);if(E.startError)$(h(`it cannot be started (${E.startError})`));else if(E.signal)$(h(`it died of ${E.signal}`));else $({...E,stdout:S,stderr:b})})})}runSystemProgram(u,d){
const g=["-c",'command -p "$@"',"sh",u,...d];return this.capture("/bin/sh",g,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(u){if(u.isRunning())return;this.lingering.delete(u);this.watchdog?.input?.write(`remove ${String(u.pid)}
`)}}})};;
