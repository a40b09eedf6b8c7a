"use strict";exports.id=99;exports.ids=[99,857];exports.modules={5481:(function(x,K,t){t.d(K,{x:function(){return M}});var C=t(6760);var P=t.n(C);var _=t(1650);function M(T,$=/./){const D=_.aq.read(P().join(T,"CMa\
keCache.txt"))??"";const I=[...D.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(I.flatMap(([,O="",s="",r=""])=>$.test(s)?[[O,r]]:[]))}}),3984:(function(x,K,t){t.r(K);t.d(K,{mergeReports:function(){
return X}});var C=t(6760);var P=t.n(C);var _=t(968);var M=t(2869);var T=t(3342);var $=t(5324);var D=t(8850);var I=t(5828);var O=t(5962);var s=t(8406);var r=t(4884);;const o={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function n(m){return m.reduce((l,e)=>Math.max(l,o[(0,s.s8)(e)?"flaky":e.outcome]),0)}function h(m){const l=new Map;for(const{results:e}of m){for(const[u,g]of(0,s.$H)(e)){const R=l.get(
u);if(!R||n(g)>n(R))l.set(u,g)}}return[...l.values()].flat()}function c(m,l,e){const u=[...(0,_.$z)(m,e)];if(u.length<2)return void 0;const g=u.map(([U,[y]])=>`${y?.file??""} ${U}`);const R=`The repor\
ts come from ${u.length} different ${l}, so they are not of one run: ${(0,$.KE)(g,5)}.`;return(0,M.z3)("tests-lost",R)}function E(m){const l=m.filter(({provenance:e})=>e.commit);return c(l,"commits",({
provenance:e})=>`is of ${e.commit.slice(0,12)}`)??c(l,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??c(m,"configurat\
ions",({provenance:e})=>`is of ${e.configuration||"none"}`)}function S(m){const l=[...(0,_.$z)(m,({split:y,shard:W})=>`${y} ${W.count}`).values()];const[e,u]=l.map(([y])=>y);if(!e||!u)return void 0;const g=l.
map(y=>`(${(0,$.KE)(y.map(({file:W})=>W),3)})`);const R=`The reports come from ${l.length} different splits, so some tests may have run in no shard: ${(0,$.KE)(g,5)}. ${(0,r.bk)(e,u)}`;const U="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,M.z3)("tests-lost",R.trimEnd(),{hint:U})}function i(m){const l=m[0]?.shard.count??
0;const e=new Set(m.map(({shard:g})=>g.index));const u=Array.from({length:l},(g,R)=>R+1).filter(g=>!e.has(g));if(u.length===0)return void 0;return(0,M.z3)("tests-lost",`The run has ${(0,$.hS)(l,"shard")}\
, but there is no report of shard ${(0,$.KE)(u.map(String))}.`)}function d(m,l){const e=Math.max(...m.map(R=>R.mostGpus));const u=l.filter(({gpusNeeded:R=Infinity})=>R<=e).map(({name:R})=>R);if(u.length===
0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,$.KE)(u)}.`;return(0,M.z3)("tests-lost",g,{hint:"Run all shards on run\
ners with equally many GPUs."})}function v(m,l){return E(m)??S(m)??i(m)??d(m,l)}var p=t(7162);;async function f(m,l,e){const u=new Map;const g=[];for(const R of(0,_.Am)(l)){let U=false;for(const y of(await(0,
p.I)(m,R)).filter(W=>W!==e)){const[W,j]=[P().relative(m,y),await(0,O.t)(y)];if(!(j instanceof T.HR)&&j.isMerged&&y!==P().resolve(m,R)){continue}U=true;if(j instanceof T.HR)g.push((0,M.z3)("bad-report",
j.about(W)));else u.set(y,{...j,file:W})}if(!U){g.push((0,M.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,$.TL)(R)}, so nothing shows that tests ran.`))}}return{reports:[...u.values()],
problems:g}}function a(m){const l=m.flatMap(({shard:e,warnings:u})=>u.map(g=>({...g,shard:e})));return[...(0,_.$z)(l,({message:e})=>e).values()].flatMap(([e,...u])=>{if(!e)return[];const g=(0,_.Am)([e,
...u].map(({shard:U})=>U.index)).sort((U,y)=>U-y);const R=`${g.length>1?"Shards":"Shard"} ${(0,$.KE)(g.map(String),8)}: `;return(0,M.$e)(e.code,(e.shard.count>1?R:"")+e.message)})}async function A(m,l,e){
const{reports:u,problems:g}=await f(m,l,e);const R=h(u);const U=v(u,R);const y=u.flatMap(({file:W,errors:j})=>j.map(z=>(0,M.z3)("bad-build",`${W}: ${z}`)));return{reports:u,results:R,diagnostics:[...g,
...U?[U]:[],...y,...a(u)]}}function L(m){return m.reduce((l,{gpus:e,seconds:u})=>l+e*u,0)}var w=t(4254);var B=t(3840);var G=t(4173);var H=t(3866);var k=t(4857);;async function Y(m,l){const e=await(0,k.
commitOf)(m);if(e instanceof T.HR)return[(0,G.QN)(e)];const u=l.filter(({provenance:U})=>e&&![e,""].includes(U.commit));if(u.length===0)return[];const g=u.map(({file:U,provenance:y})=>`${U} is of ${y.
commit.slice(0,12)}`);const R=`This checkout is at commit ${e.slice(0,12)}, but ${(0,$.KE)(g,5)}.`;return[(0,M.z3)("bad-report",R,{hint:"Run the tests again, or check out the commit that was tested."})]}
function b(m){const l=Math.max(...m.map(({seconds:u})=>u));const e=L(m);return[...(0,_.Am)(m.map(({provenance:u})=>`Tested: ${(0,G.q0)(u)}.`)),`The longest shard took ${(0,$.p0)(l)}.${e>0?` GPU time u\
sed: ${(0,$.p0)(e)}.`:""}`]}function Z(m,{reports:l,results:e},u){return{...m,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...l.map(({gpus:g})=>g)),mostGpus:Math.max(...l.map(({mostGpus:g})=>g)),
seconds:l.reduce((g,{seconds:R})=>g+R,0),errors:u.filter(({severity:g})=>g==="error").map(({message:g})=>g),warnings:u.filter(({severity:g})=>g==="warning"),results:e}}async function Q(m){if(!m)return[];
const l=await(0,B.AB)(m);return l instanceof T.HR?[]:(await(0,B.ne)(m,!l.isMerged))?.findings??[]}async function X({root:m,cwd:l,settings:e}){const u=e["junit-file"]&&P().resolve(l,e["junit-file"]);const g=async N=>({
report:(0,D.EI)({diagnostics:[...N,...await Q(u)]})});let R=e.reports;if(R.length===0){const N=await(0,H.w)(l,e);if(N instanceof T.HR)return g(N.findings);R=[P().relative(l,P().join(N.folder,"junit"))]}
const U=await A(l,R,u);const{reports:y,results:W}=U;const[j]=y;if(!j)return g(U.diagnostics);const z=[...U.diagnostics,...await Y(m,y)];const F=(0,D.kg)([(0,I.Lc)(`Tests of ${(0,$.hS)(y.length,"shard")}`,
W),(0,D.EI)({diagnostics:z,notes:b(y)})]);if(!u)return{report:F};const J=(0,w.U)(u,Z(j,U,z));return J?{report:(0,D.kg)([F,(0,D.EI)({diagnostics:[J]})])}:{report:(0,D.kg)([F,(0,D.EI)({notes:[`JUnit rep\
ort: ${u}`]})]),junitFile:u}}}),5828:(function(x,K,t){t.d(K,{Lc:function(){return S}});var C=t(968);var P=t(8406);var _=t(2869);var M=t(5324);var T=t(8850);const $=10;const D=3;const I=500;function O(i,d){
return i.filter(v=>v.outcome===d)}function s({name:i,reason:d,output:v,place:p,command:f,failedAttempts:a}){const A=a.length>0?` ${a.length+1} times`:"";const L=`${(0,M.ml)(i,I)} failed${A}: ${d.replace(
/\.$/,"")}.`;return(0,_.z3)("test-failed",L,{...p,test:i,output:(0,P.pJ)(v),command:f})}function r(i){return[...(0,C.$z)(i,d=>d.cause??d).values()].flatMap(d=>{const[v,...p]=d;if(!v||d.length<D)return d.
map(s);const f=(0,M.KE)(p.map(({name:a})=>(0,M.ml)(a,I)),5);return{...s(v),hint:`${p.length} more tests failed in the same way: ${f}.`}})}function o({name:i,place:d,failedAttempts:v}){const{reason:p="",
output:f=""}=v[0]??{};const a=`${i} passed only at attempt ${v.length+1}. At first it failed: ${p}.`;return(0,_.$e)("test-flaky",a,{...d,test:i,output:(0,P.pJ)(f)})}function n(i){if(i.length===0)return[];
const d=i.toSorted((p,f)=>f.seconds-p.seconds);const v=(0,M.KE)(d.map(({name:p,reason:f})=>`${p} (${f})`));return[(0,_.z3)("tests-lost",`There is no result for ${(0,M.hS)(i.length,"test")}: ${v}.`)]}const h="\
Skipped tests";function c(i){const d=(f,a)=>({title:f,columns:["Test","Why"],rows:O(i,a).map(({name:A,reason:L})=>[A,L])});const v=i.filter(P.s8).map(({name:f,failedAttempts:a})=>[f,String(a.length+1)]);
const p=i.filter(({outcome:f,seconds:a})=>f!=="skipped"&&a>0).sort((f,a)=>a.seconds-f.seconds).slice(0,$).map(({name:f,seconds:a})=>[f,a.toFixed(2)]);return[d("Failed tests","failed"),{title:"Flaky te\
sts",columns:["Test","Attempts"],rows:v},{title:"Slowest tests",columns:["Test","Seconds"],rows:p},d(h,"skipped")].filter(({rows:f})=>f.length>0)}function E(i){const d=p=>O(i,p).length;const v=i.filter(
P.s8).length;return[`${d("passed")} passed${v>0?` (${v} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a result`]:[]].join(", ")}function S(i,d){
return(0,T.EI)({diagnostics:[...n(O(d,"lost")),...r(O(d,"failed")),...d.filter(P.s8).map(o)],notes:[`${i}: ${E(d)}.`],listings:c(d)})}}),4173:(function(x,K,t){t.d(K,{Jj:function(){return i},QN:function(){
return c},b$:function(){return E},q0:function(){return v},wm:function(){return d}});var C=t(3024);var P=t.n(C);var _=t(6760);var M=t.n(_);var T=t(968);var $=t(5481);var D=t(2869);var I=t(3342);var O=t(
4857);var s=t(3589);var r=t(1650);const o={bytes:1024*1024,files:2e3};const n={commit:"",changes:"",files:"",diagnostics:[]};function h(p,f){const a=f.map(A=>{const L=M().resolve(p,A);const w=r.aq.isFile(
L)?(0,r.CD)(()=>P().statSync(L)):void 0;if(!w)return"";const B=w.size<=o.bytes&&f.length<=o.files;const G=B?(0,r.CD)(()=>P().readFileSync(L)):void 0;return`${A} ${G?(0,s.o)(G,16):`${w.size} ${w.mtimeMs}`}\

`});return(0,s.o)(a.join(""),16)}function c(p){return(0,D.$e)("bad-report",p.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function E(p,f){
const a=B=>({...n,diagnostics:[c(B)]});const A=await(0,O.commitOf)(p);if(A instanceof I.HR)return a(A);if(A==="")return n;const L=f.map(B=>M().relative(p,B)).filter(B=>B&&!(0,r.dr)(B));const w=await(0,
O.uncommittedIn)(p,L);if(w instanceof I.HR)return a(w);return{commit:A,changes:w.diff.length>0?(0,s.o)(w.diff,16):"",files:h(p,w.untracked),diagnostics:[]}}function S({tests:p},f){const a=p.flatMap(({
command:A=[],properties:{WORKING_DIRECTORY:L=""}})=>A.filter(w=>!w.startsWith("-")).map(w=>M().resolve(f,L,w)));return h(f,(0,T.Am)(a).sort())}function i({commit:p,changes:f,files:a},A,L,{forTests:w,filterText:B},G){
const H=[...(0,$.x)(A,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:p,changes:f,files:p?a:S(L,A),configuration:L.configuration,options:(0,s.o)(JSON.stringify([H,w,G]),16),
filters:B}}function d(p,f){const a=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",f.commit?"was made with other untracked files":"was made with other test programs"]];return a.find(([A])=>p[A]!==f[A])?.[1]}function v({
commit:p,changes:f,configuration:a,options:A,filters:L}){const w=A?"no filter":"filters that were not recorded";return[(p?`commit ${p.slice(0,12)}`:"an unknown commit")+(f&&" with uncommitted changes"),
...a?[`configuration ${a}`]:[],L?`the tests that ${L} selects`:w].join(", ")}}),4884:(function(x,K,t){t.d(K,{KY:function(){return D},bk:function(){return O},us:function(){return $}});var C=t(8522);var P=t.
n(C);var _=t(5324);var M=t(3589);const T=256*1024*1024;function $(s){return(0,M.o)(JSON.stringify(s),16)}function D(s){return(0,C.deflateRawSync)(JSON.stringify(s)).toString("base64")}function I(s){try{
const r=(0,C.inflateRawSync)(Buffer.from(s,"base64"),{maxOutputLength:T});return new Map(JSON.parse(r.toString()))}catch{return void 0}}function O(s,r){const[o,n]=[I(s.packedSplit),I(r.packedSplit)];if(!o||
!n)return"";const h=[...o.keys(),...n.keys()].find(S=>o.has(S)!==n.has(S));if(h!==void 0){const[S,i]=o.has(h)?[s,r]:[r,s];return`${S.file} knows the test ${(0,_.TL)(h)}, and ${i.file} does not.`}const[
c,E]=[...o].find(([S,i])=>n.get(S)!==i)??[];return c===void 0?"":`${s.file} has the test ${(0,_.TL)(c)} in shard ${String(E)}, and ${r.file} has it in shard ${String(n.get(c))}.`}}),4857:(function(x,K,t){
t.r(K);t.d(K,{commitOf:function(){return D},hasStagedChanges:function(){return O},uncommittedIn:function(){return I}});var C=t(6760);var P=t.n(C);var _=t(3342);var M=t(1650);var T=t(9784);async function $(s,r){
const o=[`--git-dir=${P().join(s,".git")}`,`--work-tree=${s}`];const{status:n,stdout:h,stderr:c}=await(0,T.e)("git",[...o,...r],{cwd:s});if(n===0||n===1&&c==="")return h;return new _.HR(c.trim().split(
"\n",1).join("").replace(/\.$/,"")||"git failed")}async function D(s){if(!M.aq.exists(P().join(s,".git")))return"";const r=await $(s,["rev-parse","--verify","--quiet","HEAD"]);return r instanceof _.HR?
r:r.toString().trim()}async function I(s,r){const o=["--",".",...r.map(c=>`:(exclude,literal)${(0,M.sq)(c)}`)];const[n,h]=await Promise.all([$(s,["diff-index","--patch","--full-index","--submodule=dif\
f","HEAD",...o]),$(s,["ls-files","--others","--exclude-standard","-z",...o])]);if(n instanceof _.HR)return n;if(h instanceof _.HR)return h;return{diff:n,untracked:h.toString().split("\0").filter(Boolean)}}
async function O(s){const r=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,T.e)("git",r,{cwd:s,variables:process.env})).status===1}}),3059:(function(x,K,t){t.d(K,{Pf:function(){return r},
RY:function(){return s},mK:function(){return D}});var C=t(1421);var P=t.n(C);var _=t(8500);var M=t.n(_);var T=t(1650);var $=t(7321);const D=process.platform!=="win32";const I=2e3;function O({code:o,message:n}){
return{status:void 0,startError:o??n}}class s{exit;process;hasEnded=false;constructor(n,h,c){const{cwd:E,variables:S,stdio:i,isForeground:d}=c;try{const v=(0,C.spawn)(n,h,{cwd:E,env:S,stdio:i,detached:D&&
!d});this.process=v;this.exit=new Promise(p=>{v.on("error",f=>{p(O(f))});v.on("exit",(f,a)=>{p(a?{status:void 0,signal:a}:{status:f??1})})})}catch(v){if(!(0,T.Or)(v))throw v;this.exit=Promise.resolve(
O(v))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(
n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(D&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(D?I:0);while(this.isRunning()&&Date.now()<n)
await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!D)(0,C.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,$.Ap)(this.pid);this.signalGroup(
"SIGKILL");for(const h of n)(0,T.CD)(()=>process.kill(h,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:h}=this;if(h===void 0)return false;
return(0,T.CD)(()=>process.kill(D?-h:h,n))??false}}function r(o,n){for(const h of o)process.on(h,n);return()=>{for(const h of o)process.off(h,n)}}}),6906:(function(x,K,t){t.d(K,{Kp:function(){return h},
wG:function(){return r},kX:function(){return o},g8:function(){return s},K7:function(){return n}});var C=t(6760);var P=t.n(C);var _=t(1650);var M=t(968);var T=t(2127);;const $=20;const D=4e6;const I=(0,
M.RZ)(()=>new T.D);async function O(c,E,{cwd:S,variables:i,seconds:d=$}){const v=new AbortController;const p=setTimeout(()=>{v.abort(`it did not answer within ${d} seconds`)},d*1e3);const f={cwd:S,variables:i,
stopSignal:v.signal,mostCharacters:D};const a=await I().capture(c,E,f);clearTimeout(p);return a};function s(c){return{platform:process.platform,cwd:c,variables:process.env,files:_.aq,probe:(E,S,i)=>O(
E,S,{cwd:c,variables:i})}}function r({platform:c}){return c==="win32"?P().win32:P().posix}function o({platform:c},E){return c==="win32"&&!/\.exe$/i.test(E)?`${E}.exe`:E}function n(c,E){const S=r(c);return(c.
variables.PATH??c.variables.Path??"").split(S.delimiter).filter(i=>S.isAbsolute(i)).map(i=>S.join(i,o(c,E))).find(i=>c.files.isProgram(i))}function h(c,E){const S=r(c);if(S.basename(E)===E)return n(c,
E);const i=S.resolve(c.cwd,E);return[i,o(c,i)].find(d=>c.files.isProgram(d))}}),7321:(function(x,K,t){t.d(K,{Ap:function(){return D},CN:function(){return I},Qn:function(){return T},Uj:function(){return _},
Wv:function(){return M},aj:function(){return $}});var C=t(968);var P=t(1650);function _(){return P.aq.list("/proc").map(Number).filter(Boolean)}function M(O){const s=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(P.aq.read(`/proc/${O}/stat`)??"");if(!s)return void 0;const[,r="",o,n,h]=s;return{pid:O,name:r,parent:Number(n),session:Number(h),isAlive:o!=="Z"}}function T(O,s){const r=P.aq.read(`/proc/${O}/en\
viron`)?.split("\0");return r?.find(o=>o.startsWith(`${s}=`))?.slice(s.length+1)}function $(O){return/^Max file locks +(\S+)/m.exec(P.aq.read(`/proc/${O}/limits`)??"")?.[1]}function D(O){const s=_().flatMap(
n=>M(n)??[]);const r=(0,C.$z)(s,({parent:n})=>n);const o=new Set(s.filter(({session:n})=>n===O));for(const{pid:n}of o)for(const h of r.get(n)??[])o.add(h);return[...o].map(({pid:n})=>n)}function I(){const O=/^Cpus_allowed_list:(.*)/m.
exec(P.aq.read("/proc/self/status")??"")?.[1]??"";return[...O.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,s,r=s])=>Array.from({length:Number(r)-Number(s)+1},(o,n)=>Number(s)+n))}}),9784:(function(x,K,t){
t.d(K,{e:function(){return P}});var C=t(1260);async function P(_,M,{cwd:T,variables:$=process.env,input:D}={}){const I=[];const O=[];try{const s=await(0,C.m)(`"${_}"`,[...M],{cwd:T,env:$,input:D===void 0?
void 0:Buffer.from(D),silent:true,ignoreReturnCode:true,listeners:{stdout:r=>I.push(r),stderr:r=>O.push(r)}});return{status:s,stdout:Buffer.concat(I),stderr:Buffer.concat(O).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${_} cannot be started`}}}}),2127:(function(x,K,t){t.d(K,{D:function(){return s},c:function(){return O}});var C=t(7598);var P=t.n(C);var _=t(7030);var M=t.n(_);var T=t(3059);
const $=`mark=$1 parent=$2 groups=' '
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
`;const D=1e3;function I(r){return{status:void 0,stdout:"",stderr:r}}function O(){return new Set(Object.keys(process.env).flatMap(r=>/^CMAKE_RIG_RUN_(\d+)$/.exec(r)?.[1]??[]))}class s{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:o=false}={}){this.mark=o?String((0,C.randomInt)(2**30,2**31)):"";if(T.mK){const n=["-c",$,"cmake-rig-watchdog",this.mark,String(process.pid)];const h=["pipe","ignore","ignore"];this.watchdog=
new T.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:h});this.watchdog.abandon();const{input:c}=this.watchdog;if(c instanceof _.Socket)c.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},D).unref()}static async ofDaemons(){const o=new s({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return o}start(o,n,h){const c=this.mark?{...h.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:h.variables;const E=new T.RY(o,n,{...h,variables:c});if(E.pid!==void 0){this.
watchdog?.input?.write(`add ${E.pid}
`);void E.exit.then(()=>{this.lingering.add(E);this.forgetIfEnded(E)})}return E}capture(o,n,{cwd:h,variables:c,stopSignal:E,mostCharacters:S=Infinity}){if(E?.aborted)return Promise.resolve(I(String(E.
reason)));const i=this.start(o,n,{cwd:h,variables:c,stdio:["ignore","pipe","pipe"]});return new Promise(d=>{const v=a=>{i.kill();i.abandon();d(I(a))};const p=()=>{v(String(E?.reason))};const f=a=>new Promise(
A=>{let L="";a.setEncoding("utf8").on("data",w=>{L+=w;if(L.length>S)v("it does not stop printing")});a.on("close",()=>{A(L)})});E?.addEventListener("abort",p);void Promise.all([i.exit,...i.outputs.map(
f)]).then(([a,A="",L=""])=>{E?.removeEventListener("abort",p);if(a.startError)d(I(`it cannot be started (${a.startError})`));else if(a.signal)d(I(`it died of ${a.signal}`));else d({...a,stdout:A,stderr:L})})})}runSystemProgram(o,n){
const h=["-c",'command -p "$@"',"sh",o,...n];return this.capture("/bin/sh",h,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}})};;
