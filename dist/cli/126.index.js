"use strict";exports.id=126;exports.ids=[126];exports.modules={977:(function(U,S,t){t.d(S,{E:function(){return $},x:function(){return D}});var T=t(3342);var v=t(5324);const D=31;function E(g){if(g.kind==="sequence")
return g.parts.every(E);if(g.kind==="choice")return g.parts.some(E);return g.kind!=="byte"&&g.kind!=="+"}function b(g){return g==="*"||g==="+"||g==="?"}class h{text;mostGroups;offset=0;groups=0;constructor(s,o){
this.text=s;this.mostGroups=o}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const o=this.peek();if(!b(o))return s;
if(o!=="?"&&E(s))this.fail(`${o} repeats something that can be empty`);this.offset++;if(b(this.peek()))this.fail(`${this.peek()} follows ${o}`);return{kind:o,part:s}}atom(){const s=this.next();if(b(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const o=s==="\\"?this.next():s;if(o==="")this.fail("it ends with a backslash");const p=o.charCodeAt(0);return{kind:"byte",accepts:i=>i===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const o=new Set;if(this.peek()==="]"||this.peek()==="\
-")o.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const i=this.next();if(i==="")this.fail("a [ is not closed");if(i==="-"&&this.peek()!=="]"&&this.
peek()!==""){const r=this.next().charCodeAt(0);if(r<p)this.fail("a range in [] runs backwards");for(let d=p+1;d<=r;d++)o.add(d)}else o.add(i.charCodeAt(0))}return{kind:"byte",accepts:p=>o.has(p)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const o=this.peek()===s;if(o)this.offset++;return o}fail(s){throw new T.mB(s,this.offset)}}function $(g,s=D){
const o=Buffer.from(g).toString("latin1");const p=(0,T.H2)(()=>new h(o,s).parse());return p instanceof T.HR?new T.HR(`${(0,v.TL)(g)} is not a regular expression of CMake, because ${p.reason}`):p}}),8605:(function(U,S,t){
t.r(S);t.d(S,{makeJunitFolder:function(){return fe},readTestRequest:function(){return V},withdrawOldReport:function(){return me}});var T=t(8161);var v=t.n(T);var D=t(6760);var E=t.n(D);var b=t(2869);var h=t(
3342);var $=t(4768);var g=t(5552);var s=t(1650);var o=t(8655);var p=t(6092);var i=t(4756);var r=t(3840);var d=t(7162);var f=t(3866);var m=t(5995);var l=t(977);var c=t(5324);;const _=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const P=24*3600*1e3;function y(e,n){const u=/^\d\d?:\d\d/.test(e)?Date.parse(`${n.toDateString()} ${e}`):NaN;return u-Math.floor((u-n.getTime())/P)*P}const C=e=>e;const O=(e,n)=>E().resolve(n,e);const I=e=>{
const n=(0,l.E)(e);return n instanceof h.HR?n:e.replace(/^-/,"\\-")};function A(e,n){return u=>e.test(u)?u:new h.HR(`${(0,c.TL)(u)} is not ${n}`)}const F=A(/^\d+$/,"a whole number");const X=(e,n)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(E().resolve(n,e))?A(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,n):O(e,n);const q=e=>Number.isNaN(y(e,new Date))?new h.HR(`${(0,c.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const ee=[{names:["--tests-regex","-R"],value:I},{names:["--exclude-regex","-E"],value:I},{names:["--label-regex","-L"],value:I},{names:["--label-exclude","-LE"],
value:I},{names:["--fixture-exclude-any","-FA"],value:I},{names:["--fixture-exclude-setup","-FS"],value:I},{names:["--fixture-exclude-cleanup","-FC"],value:I},{names:["--tests-from-file"],value:O,since:"\
3.29"},{names:["--exclude-from-file"],value:O,since:"3.29"},{names:["--tests-information","-I"],value:X},{names:["--union","-U"],value:C,bare:"ON"}];const te=[{names:["--build-config","-C"],value:C},{
names:["--parallel","-j"],value:A(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:O},{names:["--timeout"],value:A(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--\
stop-time"],value:q},{names:["--test-load"],value:F},{names:["--repeat"],value:A(_,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:A(/^[1-9]\d*$/,"a \
whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:F},{names:["--interactive-debug-mode"],value:C},{names:["--overwrite"],value:A(
/=/,"of the form Name=value")},{names:["--no-tests"],value:A(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},
{names:["--output-log","-O"],value:O},{names:["--output-junit"],value:O}];const k=(e,n={})=>e.split(/\s+/).map(u=>({...n,names:[u]}));const ne=[...k(`--output-on-failure --debug --no-label-summary --n\
o-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...k(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:C})];const se=[...k("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...k("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...k("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...k("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...k(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...k("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const H=new Map([...ee.map(e=>({...e,isFilter:true})),...te,...ne,...se].flatMap(e=>e.names.map(n=>[n,e])));function re(e,n,u){const[,a=e,w]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const M=H.get(a);if(!M){const K=a.startsWith("--")?(0,c.kp)(a,H.keys()):void 0;return new h.HR(`${(0,c.TL)(e)} is not a flag of CTest that cmake-rig knows`,K)}if(M.refusal)return new h.HR(
`${a} cannot be used, as ${M.refusal}`);const[R=a]=M.names;if(!M.value){return w===void 0?{...M,name:R,value:"",typed:[e],words:[R]}:new h.HR(`${a} takes no value`)}const x=M.bare!==void 0&&(n[0]?.startsWith(
"-")??true);const L=w??(x?M.bare:n.shift());if(L===void 0)return new h.HR(`${a} needs a value`);const j=M.value(L,u);if(j instanceof h.HR)return new h.HR(`${a}: ${j.reason}`);return{...M,name:R,value:j,
typed:[a,L],words:[R,j]}}function G(e,n){const u=[...e];const a=[];let w;for(let M=u.shift();M!==void 0&&M!=="--";M=u.shift()){const R=re(M,u,n);if(R instanceof h.HR)w??=R;else a.push(R)}return{flags:a,
forTests:u,problem:w}};function z(e,n){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,n):Number(e)||Infinity}function oe(e){const[,n,u]=_.exec(e??"")??[];return n?{mode:n,times:Number(
u)}:void 0}function ie(e){return e===void 0?void 0:Number(e)}function W({flags:e},n){return e.findLast(u=>u.name===n)?.value}function ae(e,n){const u=w=>W(e,w)!==void 0;if(u("--quiet"))return"quiet";if(u(
"--verbose"))return"verbose";const a=/^(?:1|on|yes|true|y)$/i.test(n.CTEST_PROGRESS_OUTPUT??"");return u("--progress")||a?"progress":"normal"}function ue(e,n,u){const a=L=>W(e,L);const w=e.flags.filter(
({isFilter:L})=>L);const[M,R]=[a("--stop-time"),a("--repeat-until-fail")];const x=a("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:w,filterText:w.flatMap(({typed:L})=>L.
map(m.ZL)).join(" "),configuration:a("--build-config")||void 0,interactiveMode:a("--interactive-debug-mode"),jobs:z(a("--parallel"),u),inheritedJobs:z(n.CTEST_PARALLEL_LEVEL?.trim()||void 0,u),specFile:a(
"--resource-spec-file"),timeout:Number(a("--timeout")??0),stopTime:M===void 0?void 0:y(M,new Date),testLoad:ie(a("--test-load")),repeat:oe(R===void 0?a("--repeat"):`until-fail:${R}`),stopsOnFailure:a(
"--stop-on-failure")!==void 0,randomSeed:a("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:L})=>L==="--overwrite").map(L=>L.value),forTests:e.forTests,verbosity:ae(e,n),needsEnabledTest:(a(
"--no-tests")??n.CTEST_NO_TESTS_ACTION)==="error",logFile:a("--output-log")}};const B=e=>new h.g7([(0,b.z3)("bad-usage",e)]);function de({folder:e,preset:n},u){const[a,w]=[G(n?.args??[],e),G(u["ctest-\
args"],e)];const M=(R,{problem:x})=>x&&B(x.about(R));return{flags:[...a.flags,...w.flags],forTests:[...n?.forTests??[],...w.forTests],problem:M("preset",a)??M("ctest-args",w)}}function le(e,n){if(e["d\
ry-run"]&&e.archive){return B("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(n)?B(`junit-file: ${n} is a folder. Name a file in it.`):void 0}function ce(e){
const n=E().dirname(e);const u=s.aq.list(n).filter(a=>a.endsWith(".xml"));return u.map(a=>E().join(n,a)).filter(r.vq)}function fe({junitFile:e}){const n=(0,s.z3)(()=>{(0,o.hV)(E().dirname(e),{})});return n instanceof
h.HR?new h.g7([(0,b.z3)("write-failed",n.about("junit-file"))]):void 0}async function V(e,n){const u=await(0,f.w)(e,n);const a=u instanceof h.HR?{folder:E().resolve(e,n["build-dir"]??g.PZ),label:""}:u;
const w=de(a,n);const M=E().join(a.folder,"junit",`${(0,i.Az)(n.shard)}.xml`);const R=E().resolve(e,n["junit-file"]??W(w,"--output-junit")??M);const x=await(0,d.t)(e,n.timings);const L=n["rerun-failed"]?
await(0,r.AB)(R):void 0;const j=n["rerun-failed"]||x.includes(R);const K=n["dry-run"]?void 0:await(0,r.ne)(R,j);if(K)return K;if(u instanceof h.HR)return u;const Z=(0,p.VZ)({...process.env,...u.preset?.
variables});const Y=w.problem??le(n,R);if(Y)return Y;const J=ue(w,Z,v().availableParallelism());const Q=n["dry-run"]?{...J,logFile:void 0}:J;const pe=[R,Q.logFile,n.archive].flatMap(N=>N??[]);const he=[
...[a.folder,E().join(a.folder,"Testing"),...pe].map(N=>E().resolve(e,N)),...ce(R),...x];return{build:a,junitFile:R,args:Q,variables:Z,ownFiles:he,earlier:L}}async function me(e){await V((0,$.r0)(e).cwd,
e)}}),3059:(function(U,S,t){t.d(S,{Pf:function(){return p},RY:function(){return o},mK:function(){return $}});var T=t(1421);var v=t.n(T);var D=t(8500);var E=t.n(D);var b=t(1650);var h=t(7321);const $=process.
platform!=="win32";const g=2e3;function s({code:i,message:r}){return{status:void 0,startError:i??r}}class o{exit;process;hasEnded=false;constructor(r,d,f){const{cwd:m,variables:l,stdio:c,isForeground:_}=f;
try{const P=(0,T.spawn)(r,d,{cwd:m,env:l,stdio:c,detached:$&&!_});this.process=P;this.exit=new Promise(y=>{P.on("error",C=>{y(s(C))});P.on("exit",(C,O)=>{y(O?{status:void 0,signal:O}:{status:C??1})})})}catch(P){
if(!(0,b.Or)(P))throw P;this.exit=Promise.resolve(s(P))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].
flatMap(r=>r??[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if($&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+
($?g:0);while(this.isRunning()&&Date.now()<r)await(0,D.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!$)(0,T.spawnSync)("taskkill",["/T","/F","/PID",String(this.
pid)]);const r=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const d of r)(0,b.CD)(()=>process.kill(d,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){
const{pid:d}=this;if(d===void 0)return false;return(0,b.CD)(()=>process.kill($?-d:d,r))??false}}function p(i,r){for(const d of i)process.on(d,r);return()=>{for(const d of i)process.off(d,r)}}}),3589:(function(U,S,t){
t.d(S,{o:function(){return D}});var T=t(7598);var v=t.n(T);function D(E,b){return(0,T.createHash)("sha256").update(E).digest("hex").slice(0,b)}}),6906:(function(U,S,t){t.d(S,{Kp:function(){return d},wG:function(){
return p},kX:function(){return i},g8:function(){return o},K7:function(){return r}});var T=t(6760);var v=t.n(T);var D=t(1650);var E=t(968);var b=t(2127);;const h=20;const $=4e6;const g=(0,E.RZ)(()=>new b.
D);async function s(f,m,{cwd:l,variables:c,seconds:_=h}){const P=new AbortController;const y=setTimeout(()=>{P.abort(`it did not answer within ${_} seconds`)},_*1e3);const C={cwd:l,variables:c,stopSignal:P.
signal,mostCharacters:$};const O=await g().capture(f,m,C);clearTimeout(y);return O};function o(f){return{platform:process.platform,cwd:f,variables:process.env,files:D.aq,probe:(m,l,c)=>s(m,l,{cwd:f,variables:c})}}
function p({platform:f}){return f==="win32"?v().win32:v().posix}function i({platform:f},m){return f==="win32"&&!/\.exe$/i.test(m)?`${m}.exe`:m}function r(f,m){const l=p(f);return(f.variables.PATH??f.variables.
Path??"").split(l.delimiter).filter(c=>l.isAbsolute(c)).map(c=>l.join(c,i(f,m))).find(c=>f.files.isProgram(c))}function d(f,m){const l=p(f);if(l.basename(m)===m)return r(f,m);const c=l.resolve(f.cwd,m);
return[c,i(f,c)].find(_=>f.files.isProgram(_))}}),7321:(function(U,S,t){t.d(S,{Ap:function(){return $},CN:function(){return g},Qn:function(){return b},Uj:function(){return D},Wv:function(){return E},aj:function(){
return h}});var T=t(968);var v=t(1650);function D(){return v.aq.list("/proc").map(Number).filter(Boolean)}function E(s){const o=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(v.aq.read(`/proc/${s}/stat`)??
"");if(!o)return void 0;const[,p="",i,r,d]=o;return{pid:s,name:p,parent:Number(r),session:Number(d),isAlive:i!=="Z"}}function b(s,o){const p=v.aq.read(`/proc/${s}/environ`)?.split("\0");return p?.find(
i=>i.startsWith(`${o}=`))?.slice(o.length+1)}function h(s){return/^Max file locks +(\S+)/m.exec(v.aq.read(`/proc/${s}/limits`)??"")?.[1]}function $(s){const o=D().flatMap(r=>E(r)??[]);const p=(0,T.$z)(
o,({parent:r})=>r);const i=new Set(o.filter(({session:r})=>r===s));for(const{pid:r}of i)for(const d of p.get(r)??[])i.add(d);return[...i].map(({pid:r})=>r)}function g(){const s=/^Cpus_allowed_list:(.*)/m.
exec(v.aq.read("/proc/self/status")??"")?.[1]??"";return[...s.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,o,p=o])=>Array.from({length:Number(p)-Number(o)+1},(i,r)=>Number(o)+r))}}),8655:(function(U,S,t){
t.d(S,{DW:function(){return o},QD:function(){return f},WZ:function(){return m},hV:function(){return i},nM:function(){return d},v$:function(){return r},zd:function(){return p}});var T=t(3024);var v=t.n(
T);var D=t(8161);var E=t.n(D);var b=t(6760);var h=t.n(b);var $=t(3589);var g=t(1650);function s(){return[process.env.RUNNER_TEMP].find(l=>l&&v().existsSync(l))??E().tmpdir()}function o(){return v().mkdtempSync(
h().join(s(),"cmake-rig-"))}function p(l){const c=process.getuid?.();const _=(0,$.o)(JSON.stringify([c,l]),16);const P=h().join(s(),`cmake-rig-${_}`);const y=o();i(y,l);(0,g.CD)(()=>{v().renameSync(y,
P)});const C=v().lstatSync(P,{throwIfNoEntry:false});const O=C?.isDirectory()&&(c===void 0||C.uid===c);if(!O||Object.entries(l).some(([I,A])=>g.aq.read(h().join(P,I))!==A)){return y}r(y);return P}function i(l,c,_=420){
v().mkdirSync(l,{recursive:true});for(const[P,y]of Object.entries(c)){v().writeFileSync(h().join(l,P),y,{mode:_})}}function r(l){v().rmSync(l,{recursive:true,force:true})}function d(l){(0,g.CD)(()=>{v().
unlinkSync(l)})}function f(l,c){v().mkdirSync(l,{recursive:true});return v().mkdtempSync(h().join(l,c))}function m(l,c){v().appendFileSync(l,c)}}),2127:(function(U,S,t){t.d(S,{D:function(){return o},c:function(){
return s}});var T=t(7598);var v=t.n(T);var D=t(7030);var E=t.n(D);var b=t(3059);const h=`mark=$1 parent=$2 groups=' '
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
`;const $=1e3;function g(p){return{status:void 0,stdout:"",stderr:p}}function s(){return new Set(Object.keys(process.env).flatMap(p=>/^CMAKE_RIG_RUN_(\d+)$/.exec(p)?.[1]??[]))}class o{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:i=false}={}){this.mark=i?String((0,T.randomInt)(2**30,2**31)):"";if(b.mK){const r=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new b.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:f}=this.watchdog;if(f instanceof D.Socket)f.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},$).unref()}static async ofDaemons(){const i=new o({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return i}start(i,r,d){const f=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const m=new b.RY(i,r,{...d,variables:f});if(m.pid!==void 0){this.
watchdog?.input?.write(`add ${m.pid}
`);void m.exit.then(()=>{this.lingering.add(m);this.forgetIfEnded(m)})}return m}capture(i,r,{cwd:d,variables:f,stopSignal:m,mostCharacters:l=Infinity}){if(m?.aborted)return Promise.resolve(g(String(m.
reason)));const c=this.start(i,r,{cwd:d,variables:f,stdio:["ignore","pipe","pipe"]});return new Promise(_=>{const P=O=>{c.kill();c.abandon();_(g(O))};const y=()=>{P(String(m?.reason))};const C=O=>new Promise(
I=>{let A="";O.setEncoding("utf8").on("data",F=>{A+=F;if(A.length>l)P("it does not stop printing")});O.on("close",()=>{I(A)})});m?.addEventListener("abort",y);void Promise.all([c.exit,...c.outputs.map(
C)]).then(([O,I="",A=""])=>{m?.removeEventListener("abort",y);if(O.startError)_(g(`it cannot be started (${O.startError})`));else if(O.signal)_(g(`it died of ${O.signal}`));else _({...O,stdout:I,stderr:A})})})}runSystemProgram(i,r){
const d=["-c",'command -p "$@"',"sh",i,...r];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;
