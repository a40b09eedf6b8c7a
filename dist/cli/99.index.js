"use strict";exports.id=99;exports.ids=[99,857];exports.modules={5481:(function(x,L,t){t.d(L,{x:function(){return _}});var S=t(6760);var $=t.n(S);var E=t(1650);function _(D,v=/./){const P=E.aq.read($().join(D,"CMa\
keCache.txt"))??"";const A=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,O="",r="",i=""])=>v.test(r)?[[O,i]]:[]))}}),3984:(function(x,L,t){t.r(L);t.d(L,{mergeReports:function(){
return X}});var S=t(6760);var $=t.n(S);var E=t(968);var _=t(2869);var D=t(3342);var v=t(5324);var P=t(8850);var A=t(5828);var O=t(5962);var r=t(8406);var i=t(4884);;const s={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function n(h){return h.reduce((l,o)=>Math.max(l,s[(0,r.s8)(o)?"flaky":o.outcome]),0)}function d(h){const l=new Map;for(const{results:o}of h){for(const[u,g]of(0,r.$H)(o)){const T=l.get(
u);if(!T||n(g)>n(T))l.set(u,g)}}return[...l.values()].flat()}function a(h,l,o){const u=[...(0,E.$z)(h,o)];if(u.length<2)return void 0;const g=u.map(([w,[y]])=>`${y?.file??""} ${w}`);const T=`The repor\
ts come from ${u.length} different ${l}, so they are not of one run: ${(0,v.KE)(g,5)}.`;return(0,_.z3)("tests-lost",T)}function m(h){const l=h.filter(({provenance:o})=>o.commit);return a(l,"commits",({
provenance:o})=>`is of ${o.commit.slice(0,12)}`)??a(l,"states of the sources",({provenance:{changes:o}})=>o?`has the uncommitted changes ${o.slice(0,8)}`:"has no uncommitted changes")??a(h,"configurat\
ions",({provenance:o})=>`is of ${o.configuration||"none"}`)}function c(h){const l=[...(0,E.$z)(h,({split:y,shard:W})=>`${y} ${W.count}`).values()];const[o,u]=l.map(([y])=>y);if(!o||!u)return void 0;const g=l.
map(y=>`(${(0,v.KE)(y.map(({file:W})=>W),3)})`);const T=`The reports come from ${l.length} different splits, so some tests may have run in no shard: ${(0,v.KE)(g,5)}. ${(0,i.bk)(o,u)}`;const w="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,_.z3)("tests-lost",T.trimEnd(),{hint:w})}function e(h){const l=h[0]?.shard.count??
0;const o=new Set(h.map(({shard:g})=>g.index));const u=Array.from({length:l},(g,T)=>T+1).filter(g=>!o.has(g));if(u.length===0)return void 0;return(0,_.z3)("tests-lost",`The run has ${(0,v.hS)(l,"shard")}\
, but there is no report of shard ${(0,v.KE)(u.map(String))}.`)}function R(h,l){const o=Math.max(...h.map(T=>T.mostGpus));const u=l.filter(({gpusNeeded:T=Infinity})=>T<=o).map(({name:T})=>T);if(u.length===
0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,v.KE)(u)}.`;return(0,_.z3)("tests-lost",g,{hint:"Run all shards on run\
ners with equally many GPUs."})}function I(h,l){return m(h)??c(h)??e(h)??R(h,l)}var f=t(7162);;async function p(h,l,o){const u=new Map;const g=[];for(const T of(0,E.Am)(l)){let w=false;for(const y of(await(0,
f.I)(h,T)).filter(W=>W!==o)){const[W,j]=[$().relative(h,y),await(0,O.t)(y)];if(!(j instanceof D.HR)&&j.isMerged&&y!==$().resolve(h,T)){continue}w=true;if(j instanceof D.HR)g.push((0,_.z3)("bad-report",
j.about(W)));else u.set(y,{...j,file:W})}if(!w){g.push((0,_.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,v.TL)(T)}, so nothing shows that tests ran.`))}}return{reports:[...u.values()],
problems:g}}function M(h){const l=h.flatMap(({shard:o,warnings:u})=>u.map(g=>({...g,shard:o})));return[...(0,E.$z)(l,({message:o})=>o).values()].flatMap(([o,...u])=>{if(!o)return[];const g=(0,E.Am)([o,
...u].map(({shard:w})=>w.index)).sort((w,y)=>w-y);const T=`${g.length>1?"Shards":"Shard"} ${(0,v.KE)(g.map(String),8)}: `;return(0,_.$e)(o.code,(o.shard.count>1?T:"")+o.message)})}async function C(h,l,o){
const{reports:u,problems:g}=await p(h,l,o);const T=d(u);const w=I(u,T);const y=u.flatMap(({file:W,errors:j})=>j.map(H=>(0,_.z3)("bad-build",`${W}: ${H}`)));return{reports:u,results:T,diagnostics:[...g,
...w?[w]:[],...y,...M(u)]}}function U(h){return h.reduce((l,{gpus:o,seconds:u})=>l+o*u,0)}var K=t(4254);var B=t(3840);var N=t(4173);var z=t(3866);var k=t(4857);;async function Y(h,l){const o=await(0,k.
commitOf)(h);if(o instanceof D.HR)return[(0,N.QN)(o)];const u=l.filter(({provenance:w})=>o&&![o,""].includes(w.commit));if(u.length===0)return[];const g=u.map(({file:w,provenance:y})=>`${w} is of ${y.
commit.slice(0,12)}`);const T=`This checkout is at commit ${o.slice(0,12)}, but ${(0,v.KE)(g,5)}.`;return[(0,_.z3)("bad-report",T,{hint:"Run the tests again, or check out the commit that was tested."})]}
function b(h){const l=Math.max(...h.map(({seconds:u})=>u));const o=U(h);return[...(0,E.Am)(h.map(({provenance:u})=>`Tested: ${(0,N.q0)(u)}.`)),`The longest shard took ${(0,v.p0)(l)}.${o>0?` GPU time u\
sed: ${(0,v.p0)(o)}.`:""}`]}function Z(h,{reports:l,results:o},u){return{...h,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...l.map(({gpus:g})=>g)),mostGpus:Math.max(...l.map(({mostGpus:g})=>g)),
seconds:l.reduce((g,{seconds:T})=>g+T,0),errors:u.filter(({severity:g})=>g==="error").map(({message:g})=>g),warnings:u.filter(({severity:g})=>g==="warning"),results:o}}async function Q(h){if(!h)return[];
const l=await(0,B.AB)(h);return l instanceof D.HR?[]:(await(0,B.ne)(h,!l.isMerged))?.findings??[]}async function X({root:h,cwd:l,settings:o}){const u=o["junit-file"]&&$().resolve(l,o["junit-file"]);const g=async G=>({
report:(0,P.EI)({diagnostics:[...G,...await Q(u)]})});let T=o.reports;if(T.length===0){const G=await(0,z.w)(l,o);if(G instanceof D.HR)return g(G.findings);T=[$().relative(l,$().join(G.folder,"junit"))]}
const w=await C(l,T,u);const{reports:y,results:W}=w;const[j]=y;if(!j)return g(w.diagnostics);const H=[...w.diagnostics,...await Y(h,y)];const F=(0,P.kg)([(0,A.L)(`Tests of ${(0,v.hS)(y.length,"shard")}`,
W),(0,P.EI)({diagnostics:H,notes:b(y)})]);if(!u)return{report:F};const J=(0,K.U)(u,Z(j,w,H));return J?{report:(0,P.kg)([F,(0,P.EI)({diagnostics:[J]})])}:{report:(0,P.kg)([F,(0,P.EI)({notes:[`JUnit rep\
ort: ${u}`]})]),junitFile:u}}}),5828:(function(x,L,t){t.d(L,{L:function(){return m}});var S=t(968);var $=t(8406);var E=t(2869);var _=t(5324);var D=t(8850);const v=10;const P=3;const A=500;function O(c,e){
return c.filter(R=>R.outcome===e)}function r({name:c,reason:e,output:R,place:I,command:f,failedAttempts:p}){const M=p.length>0?` ${p.length+1} times`:"";const C=`${(0,_.ml)(c,A)} failed${M}: ${e.replace(
/\.$/,"")}.`;return(0,E.z3)("test-failed",C,{...I,test:c,output:(0,$.pJ)(R),command:f})}function i(c){return[...(0,S.$z)(c,e=>e.cause??e).values()].flatMap(e=>{const[R,...I]=e;if(!R||e.length<P)return e.
map(r);const f=(0,_.KE)(I.map(({name:p})=>(0,_.ml)(p,A)),5);return{...r(R),hint:`${I.length} more tests failed in the same way: ${f}.`}})}function s({name:c,place:e,failedAttempts:R}){const{reason:I="",
output:f=""}=R[0]??{};const p=`${c} passed only at attempt ${R.length+1}. At first it failed: ${I}.`;return(0,E.$e)("test-flaky",p,{...e,test:c,output:(0,$.pJ)(f)})}function n(c){if(c.length===0)return[];
const e=(0,_.KE)(c.map(({name:R,reason:I})=>`${R} (${I})`));return[(0,E.z3)("tests-lost",`There is no result for ${(0,_.hS)(c.length,"test")}: ${e}.`)]}function d(c){const e=(f,p)=>({title:f,columns:[
"Test","Why"],rows:O(c,p).map(({name:M,reason:C})=>[M,C])});const R=c.filter($.s8).map(({name:f,failedAttempts:p})=>[f,String(p.length+1)]);const I=c.filter(({outcome:f,seconds:p})=>f!=="skipped"&&p>0).
sort((f,p)=>p.seconds-f.seconds).slice(0,v).map(({name:f,seconds:p})=>[f,p.toFixed(2)]);return[e("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:R},{title:"Slowest tests",
columns:["Test","Seconds"],rows:I},e("Skipped tests","skipped")].filter(({rows:f})=>f.length>0)}function a(c){const e=I=>O(c,I).length;const R=c.filter($.s8).length;return[`${e("passed")} passed${R>0?
` (${R} of them flaky)`:""}`,`${e("failed")} failed`,`${e("skipped")} skipped`,...e("lost")>0?[`${e("lost")} without a result`]:[]].join(", ")}function m(c,e){return(0,D.EI)({diagnostics:[...n(O(e,"lo\
st")),...i(O(e,"failed")),...e.filter($.s8).map(s)],notes:[`${c}: ${a(e)}.`],listings:d(e)})}}),4173:(function(x,L,t){t.d(L,{Jj:function(){return e},QN:function(){return a},b$:function(){return m},q0:function(){
return I},wm:function(){return R}});var S=t(3024);var $=t.n(S);var E=t(6760);var _=t.n(E);var D=t(968);var v=t(5481);var P=t(2869);var A=t(3342);var O=t(4857);var r=t(3589);var i=t(1650);const s={bytes:1024*
1024,files:2e3};const n={commit:"",changes:"",files:"",diagnostics:[]};function d(f,p){const M=p.map(C=>{const U=_().resolve(f,C);const K=i.aq.isFile(U)?(0,i.CD)(()=>$().statSync(U)):void 0;if(!K)return"";
const B=K.size<=s.bytes&&p.length<=s.files;const N=B?(0,i.CD)(()=>$().readFileSync(U)):void 0;return`${C} ${N?(0,r.o)(N,16):`${K.size} ${K.mtimeMs}`}
`});return(0,r.o)(M.join(""),16)}function a(f){return(0,P.$e)("bad-report",f.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function m(f,p){
const M=B=>({...n,diagnostics:[a(B)]});const C=await(0,O.commitOf)(f);if(C instanceof A.HR)return M(C);if(C==="")return n;const U=p.map(B=>_().relative(f,B)).filter(B=>B&&!(0,i.dr)(B));const K=await(0,
O.uncommittedIn)(f,U);if(K instanceof A.HR)return M(K);return{commit:C,changes:K.diff.length>0?(0,r.o)(K.diff,16):"",files:d(f,K.untracked),diagnostics:[]}}function c({tests:f},p){const M=f.flatMap(({
command:C=[],properties:{WORKING_DIRECTORY:U=""}})=>C.filter(K=>!K.startsWith("-")).map(K=>_().resolve(p,U,K)));return d(p,(0,D.Am)(M).sort())}function e({commit:f,changes:p,files:M},C,U,{forTests:K,filterText:B},N){
const z=[...(0,v.x)(C,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:f,changes:p,files:f?M:c(U,C),configuration:U.configuration,options:(0,r.o)(JSON.stringify([z,K,N]),16),
filters:B}}function R(f,p){const M=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",p.commit?"was made with other untracked files":"was made with other test programs"]];return M.find(([C])=>f[C]!==p[C])?.[1]}function I({
commit:f,changes:p,configuration:M,options:C,filters:U}){const K=C?"no filter":"filters that were not recorded";return[(f?`commit ${f.slice(0,12)}`:"an unknown commit")+(p&&" with uncommitted changes"),
...M?[`configuration ${M}`]:[],U?`the tests that ${U} selects`:K].join(", ")}}),4884:(function(x,L,t){t.d(L,{KY:function(){return P},bk:function(){return O},us:function(){return v}});var S=t(8522);var $=t.
n(S);var E=t(5324);var _=t(3589);const D=256*1024*1024;function v(r){return(0,_.o)(JSON.stringify(r),16)}function P(r){return(0,S.deflateRawSync)(JSON.stringify(r)).toString("base64")}function A(r){try{
const i=(0,S.inflateRawSync)(Buffer.from(r,"base64"),{maxOutputLength:D});return new Map(JSON.parse(i.toString()))}catch{return void 0}}function O(r,i){const[s,n]=[A(r.packedSplit),A(i.packedSplit)];if(!s||
!n)return"";const d=[...s.keys(),...n.keys()].find(c=>s.has(c)!==n.has(c));if(d!==void 0){const[c,e]=s.has(d)?[r,i]:[i,r];return`${c.file} knows the test ${(0,E.TL)(d)}, and ${e.file} does not.`}const[
a,m]=[...s].find(([c,e])=>n.get(c)!==e)??[];return a===void 0?"":`${r.file} has the test ${(0,E.TL)(a)} in shard ${String(m)}, and ${i.file} has it in shard ${String(n.get(a))}.`}}),4857:(function(x,L,t){
t.r(L);t.d(L,{commitOf:function(){return P},commitOrNothing:function(){return A},hasStagedChanges:function(){return r},uncommittedIn:function(){return O}});var S=t(6760);var $=t.n(S);var E=t(3342);var _=t(
1650);var D=t(9784);async function v(i,s){const n=[`--git-dir=${$().join(i,".git")}`,`--work-tree=${i}`];const{status:d,stdout:a,stderr:m}=await(0,D.e)("git",[...n,...s],{cwd:i});if(d===0||d===1&&m===
"")return a;return new E.HR(m.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function P(i){if(!_.aq.exists($().join(i,".git")))return"";const s=await v(i,["rev-parse","--verify",
"--quiet","HEAD"]);return s instanceof E.HR?s:s.toString().trim()}async function A(i){const s=await P(i);return s instanceof E.HR?"":s}async function O(i,s){const n=["--",".",...s.map(m=>`:(exclude,li\
teral)${(0,_.sq)(m)}`)];const[d,a]=await Promise.all([v(i,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...n]),v(i,["ls-files","--others","--exclude-standard","-z",...n])]);if(d instanceof
E.HR)return d;if(a instanceof E.HR)return a;return{diff:d,untracked:a.toString().split("\0").filter(Boolean)}}async function r(i){const s=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,
D.e)("git",s,{cwd:i,variables:process.env})).status===1}}),3059:(function(x,L,t){t.d(L,{Pf:function(){return i},RY:function(){return r},mK:function(){return P}});var S=t(1421);var $=t.n(S);var E=t(8500);
var _=t.n(E);var D=t(1650);var v=t(7321);const P=process.platform!=="win32";const A=2e3;function O({code:s,message:n}){return{status:void 0,startError:s??n}}class r{exit;process;hasEnded=false;constructor(n,d,a){
const{cwd:m,variables:c,stdio:e,isForeground:R}=a;try{const I=(0,S.spawn)(n,d,{cwd:m,env:c,stdio:e,detached:P&&!R});this.process=I;this.exit=new Promise(f=>{I.on("error",p=>{f(O(p))});I.on("exit",(p,M)=>{
f(M?{status:void 0,signal:M}:{status:p??1})})})}catch(I){if(!(0,D.Or)(I))throw I;this.exit=Promise.resolve(O(I))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(P&&this.isRunning())
this.signalGroup("SIGTERM");const n=Date.now()+(P?A:0);while(this.isRunning()&&Date.now()<n)await(0,E.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!P)(0,S.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,v.Ap)(this.pid);this.signalGroup("SIGKILL");for(const d of n)(0,D.CD)(()=>process.kill(d,"SIGKILL"))}abandon(){for(const n of this.outputs)n.
destroy();this.process?.unref()}signalGroup(n){const{pid:d}=this;if(d===void 0)return false;return(0,D.CD)(()=>process.kill(P?-d:d,n))??false}}function i(s,n){for(const d of s)process.on(d,n);return()=>{
for(const d of s)process.off(d,n)}}}),3589:(function(x,L,t){t.d(L,{o:function(){return E}});var S=t(7598);var $=t.n(S);function E(_,D){return(0,S.createHash)("sha256").update(_).digest("hex").slice(0,
D)}}),6906:(function(x,L,t){t.d(L,{Kp:function(){return d},wG:function(){return i},kX:function(){return s},g8:function(){return r},K7:function(){return n}});var S=t(6760);var $=t.n(S);var E=t(1650);var _=t(
968);var D=t(2127);;const v=20;const P=4e6;const A=(0,_.RZ)(()=>new D.D);async function O(a,m,{cwd:c,variables:e,seconds:R=v}){const I=new AbortController;const f=setTimeout(()=>{I.abort(`it did not a\
nswer within ${R} seconds`)},R*1e3);const p={cwd:c,variables:e,stopSignal:I.signal,mostCharacters:P};const M=await A().capture(a,m,p);clearTimeout(f);return M};function r(a){return{platform:process.platform,
cwd:a,variables:process.env,files:E.aq,probe:(m,c,e)=>O(m,c,{cwd:a,variables:e})}}function i({platform:a}){return a==="win32"?$().win32:$().posix}function s({platform:a},m){return a==="win32"&&!/\.exe$/i.
test(m)?`${m}.exe`:m}function n(a,m){const c=i(a);return(a.variables.PATH??a.variables.Path??"").split(c.delimiter).filter(e=>c.isAbsolute(e)).map(e=>c.join(e,s(a,m))).find(e=>a.files.isProgram(e))}function d(a,m){
const c=i(a);if(c.basename(m)===m)return n(a,m);const e=c.resolve(a.cwd,m);return[e,s(a,e)].find(R=>a.files.isProgram(R))}}),7321:(function(x,L,t){t.d(L,{Ap:function(){return P},CN:function(){return A},
Qn:function(){return D},Uj:function(){return E},Wv:function(){return _},aj:function(){return v}});var S=t(968);var $=t(1650);function E(){return $.aq.list("/proc").map(Number).filter(Boolean)}function _(O){
const r=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec($.aq.read(`/proc/${O}/stat`)??"");if(!r)return void 0;const[,i="",s,n,d]=r;return{pid:O,name:i,parent:Number(n),session:Number(d),isAlive:s!=="Z"}}function D(O,r){
const i=$.aq.read(`/proc/${O}/environ`)?.split("\0");return i?.find(s=>s.startsWith(`${r}=`))?.slice(r.length+1)}function v(O){return/^Max file locks +(\S+)/m.exec($.aq.read(`/proc/${O}/limits`)??"")?.[1]}
function P(O){const r=E().flatMap(n=>_(n)??[]);const i=(0,S.$z)(r,({parent:n})=>n);const s=new Set(r.filter(({session:n})=>n===O));for(const{pid:n}of s)for(const d of i.get(n)??[])s.add(d);return[...s].
map(({pid:n})=>n)}function A(){const O=/^Cpus_allowed_list:(.*)/m.exec($.aq.read("/proc/self/status")??"")?.[1]??"";return[...O.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,r,i=r])=>Array.from({length:Number(
i)-Number(r)+1},(s,n)=>Number(r)+n))}}),9784:(function(x,L,t){t.d(L,{e:function(){return $}});var S=t(1260);async function $(E,_,{cwd:D,variables:v=process.env,input:P}={}){const A=[];const O=[];try{const r=await(0,
S.m)(`"${E}"`,[..._],{cwd:D,env:v,input:P===void 0?void 0:Buffer.from(P),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>A.push(i),stderr:i=>O.push(i)}});return{status:r,stdout:Buffer.concat(A),
stderr:Buffer.concat(O).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${E} cannot be started`}}}}),2127:(function(x,L,t){t.d(L,{D:function(){return r},c:function(){return O}});
var S=t(7598);var $=t.n(S);var E=t(7030);var _=t.n(E);var D=t(3059);const v=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function A(i){return{status:void 0,stdout:"",stderr:i}}function O(){return new Set(Object.keys(process.env).flatMap(i=>/^CMAKE_RIG_RUN_(\d+)$/.exec(i)?.[1]??[]))}class r{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:s=false}={}){this.mark=s?String((0,S.randomInt)(2**30,2**31)):"";if(D.mK){const n=["-c",v,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new D.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:a}=this.watchdog;if(a instanceof E.Socket)a.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},P).unref()}static async ofDaemons(){const s=new r({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${s.mark}:`;await s.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return s}start(s,n,d){const a=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const m=new D.RY(s,n,{...d,variables:a});if(m.pid!==void 0){this.
watchdog?.input?.write(`add ${m.pid}
`);void m.exit.then(()=>{this.lingering.add(m);this.forgetIfEnded(m)})}return m}capture(s,n,{cwd:d,variables:a,stopSignal:m,mostCharacters:c=Infinity}){if(m?.aborted)return Promise.resolve(A(String(m.
reason)));const e=this.start(s,n,{cwd:d,variables:a,stdio:["ignore","pipe","pipe"]});return new Promise(R=>{const I=M=>{e.kill();e.abandon();R(A(M))};const f=()=>{I(String(m?.reason))};const p=M=>new Promise(
C=>{let U="";M.setEncoding("utf8").on("data",K=>{U+=K;if(U.length>c)I("it does not stop printing")});M.on("close",()=>{C(U)})});m?.addEventListener("abort",f);void Promise.all([e.exit,...e.outputs.map(
p)]).then(([M,C="",U=""])=>{m?.removeEventListener("abort",f);if(M.startError)R(A(`it cannot be started (${M.startError})`));else if(M.signal)R(A(`it died of ${M.signal}`));else R({...M,stdout:C,stderr:U})})})}runSystemProgram(s,n){
const d=["-c",'command -p "$@"',"sh",s,...n];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(s){if(s.isRunning())return;this.lingering.delete(s);this.watchdog?.input?.write(`remove ${String(s.pid)}
`)}}})};;
