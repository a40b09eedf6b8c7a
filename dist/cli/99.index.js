"use strict";exports.id=99;exports.ids=[99];exports.modules={5481:(function(x,L,t){t.d(L,{x:function(){return E}});var S=t(6760);var $=t.n(S);var g=t(1650);function E(R,v=/./){const P=g.aq.read($().join(R,"CMakeCa\
che.txt"))??"";const A=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,O="",s="",i=""])=>v.test(s)?[[O,i]]:[]))}}),3984:(function(x,L,t){t.r(L);t.d(L,{mergeReports:function(){
return X}});var S=t(6760);var $=t.n(S);var g=t(968);var E=t(2869);var R=t(3342);var v=t(5324);var P=t(8850);var A=t(5828);var O=t(5962);var s=t(8406);var i=t(4884);;const r={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function n(h){return h.reduce((d,o)=>Math.max(d,r[(0,s.s8)(o)?"flaky":o.outcome]),0)}function l(h){const d=new Map;for(const{results:o}of h){for(const[u,p]of(0,s.$H)(o)){const T=d.get(
u);if(!T||n(p)>n(T))d.set(u,p)}}return[...d.values()].flat()}function c(h,d,o){const u=[...(0,g.$z)(h,o)];if(u.length<2)return void 0;const p=u.map(([w,[y]])=>`${y?.file??""} ${w}`);const T=`The repor\
ts come from ${u.length} different ${d}, so they are not of one run: ${(0,v.KE)(p,5)}.`;return(0,E.z3)("tests-lost",T)}function _(h){const d=h.filter(({provenance:o})=>o.commit);return c(d,"commits",({
provenance:o})=>`is of ${o.commit.slice(0,12)}`)??c(d,"states of the sources",({provenance:{changes:o}})=>o?`has the uncommitted changes ${o.slice(0,8)}`:"has no uncommitted changes")??c(h,"configurat\
ions",({provenance:o})=>`is of ${o.configuration||"none"}`)}function a(h){const d=[...(0,g.$z)(h,({split:y,shard:W})=>`${y} ${W.count}`).values()];const[o,u]=d.map(([y])=>y);if(!o||!u)return void 0;const p=d.
map(y=>`(${(0,v.KE)(y.map(({file:W})=>W),3)})`);const T=`The reports come from ${d.length} different splits, so some tests may have run in no shard: ${(0,v.KE)(p,5)}. ${(0,i.bk)(o,u)}`;const w="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,E.z3)("tests-lost",T.trimEnd(),{hint:w})}function e(h){const d=h[0]?.shard.count??
0;const o=new Set(h.map(({shard:p})=>p.index));const u=Array.from({length:d},(p,T)=>T+1).filter(p=>!o.has(p));if(u.length===0)return void 0;return(0,E.z3)("tests-lost",`The run has ${(0,v.hS)(d,"shard")}\
, but there is no report of shard ${(0,v.KE)(u.map(String))}.`)}function D(h,d){const o=Math.max(...h.map(T=>T.mostGpus));const u=d.filter(({gpusNeeded:T=Infinity})=>T<=o).map(({name:T})=>T);if(u.length===
0)return void 0;const p=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,v.KE)(u)}.`;return(0,E.z3)("tests-lost",p,{hint:"Run all shards on run\
ners with equally many GPUs."})}function I(h,d){return _(h)??a(h)??e(h)??D(h,d)}var f=t(7162);;async function m(h,d,o){const u=new Map;const p=[];for(const T of(0,g.Am)(d)){let w=false;for(const y of(await(0,
f.I)(h,T)).filter(W=>W!==o)){const[W,j]=[$().relative(h,y),await(0,O.t)(y)];if(!(j instanceof R.HR)&&j.isMerged&&y!==$().resolve(h,T)){continue}w=true;if(j instanceof R.HR)p.push((0,E.z3)("bad-report",
j.about(W)));else u.set(y,{...j,file:W})}if(!w){p.push((0,E.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,v.TL)(T)}, so nothing shows that tests ran.`))}}return{reports:[...u.values()],
problems:p}}function M(h){const d=h.flatMap(({shard:o,warnings:u})=>u.map(p=>({...p,shard:o})));return[...(0,g.$z)(d,({message:o})=>o).values()].flatMap(([o,...u])=>{if(!o)return[];const p=(0,g.Am)([o,
...u].map(({shard:w})=>w.index)).sort((w,y)=>w-y);const T=`${p.length>1?"Shards":"Shard"} ${(0,v.KE)(p.map(String),8)}: `;return(0,E.$e)(o.code,(o.shard.count>1?T:"")+o.message)})}async function C(h,d,o){
const{reports:u,problems:p}=await m(h,d,o);const T=l(u);const w=I(u,T);const y=u.flatMap(({file:W,errors:j})=>j.map(z=>(0,E.z3)("bad-build",`${W}: ${z}`)));return{reports:u,results:T,diagnostics:[...p,
...w?[w]:[],...y,...M(u)]}}function U(h){return h.reduce((d,{gpus:o,seconds:u})=>d+o*u,0)}var K=t(4254);var B=t(3840);var N=t(4173);var H=t(3866);var k=t(4857);;async function Y(h,d){const o=await(0,k.
D3)(h);if(o instanceof R.HR)return[(0,N.QN)(o)];const u=d.filter(({provenance:w})=>o&&![o,""].includes(w.commit));if(u.length===0)return[];const p=u.map(({file:w,provenance:y})=>`${w} is of ${y.commit.
slice(0,12)}`);const T=`This checkout is at commit ${o.slice(0,12)}, but ${(0,v.KE)(p,5)}.`;return[(0,E.z3)("bad-report",T,{hint:"Run the tests again, or check out the commit that was tested."})]}function b(h){
const d=Math.max(...h.map(({seconds:u})=>u));const o=U(h);return[...(0,g.Am)(h.map(({provenance:u})=>`Tested: ${(0,N.q0)(u)}.`)),`The longest shard took ${(0,v.p0)(d)}.${o>0?` GPU time used: ${(0,v.p0)(
o)}.`:""}`]}function Z(h,{reports:d,results:o},u){return{...h,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...d.map(({gpus:p})=>p)),mostGpus:Math.max(...d.map(({mostGpus:p})=>p)),
seconds:d.reduce((p,{seconds:T})=>p+T,0),errors:u.filter(({severity:p})=>p==="error").map(({message:p})=>p),warnings:u.filter(({severity:p})=>p==="warning"),results:o}}async function Q(h){if(!h)return[];
const d=await(0,B.AB)(h);return d instanceof R.HR?[]:(await(0,B.ne)(h,!d.isMerged))?.findings??[]}async function X({root:h,cwd:d,settings:o}){const u=o["junit-file"]&&$().resolve(d,o["junit-file"]);const p=async G=>({
report:(0,P.EI)({diagnostics:[...G,...await Q(u)]})});let T=o.reports;if(T.length===0){const G=await(0,H.w)(d,o);if(G instanceof R.HR)return p(G.findings);T=[$().relative(d,$().join(G.folder,"junit"))]}
const w=await C(d,T,u);const{reports:y,results:W}=w;const[j]=y;if(!j)return p(w.diagnostics);const z=[...w.diagnostics,...await Y(h,y)];const F=(0,P.kg)([(0,A.L)(`Tests of ${(0,v.hS)(y.length,"shard")}`,
W),(0,P.EI)({diagnostics:z,notes:b(y)})]);if(!u)return{report:F};const J=(0,K.U)(u,Z(j,w,z));return J?{report:(0,P.kg)([F,(0,P.EI)({diagnostics:[J]})])}:{report:(0,P.kg)([F,(0,P.EI)({notes:[`JUnit rep\
ort: ${u}`]})]),junitFile:u}}}),5828:(function(x,L,t){t.d(L,{L:function(){return _}});var S=t(968);var $=t(8406);var g=t(2869);var E=t(5324);var R=t(8850);const v=10;const P=3;const A=500;function O(a,e){
return a.filter(D=>D.outcome===e)}function s({name:a,reason:e,output:D,place:I,command:f,failedAttempts:m}){const M=m.length>0?` ${m.length+1} times`:"";const C=`${(0,E.ml)(a,A)} failed${M}: ${e.replace(
/\.$/,"")}.`;return(0,g.z3)("test-failed",C,{...I,test:a,output:(0,$.pJ)(D),command:f})}function i(a){return[...(0,S.$z)(a,e=>e.cause??e).values()].flatMap(e=>{const[D,...I]=e;if(!D||e.length<P)return e.
map(s);const f=(0,E.KE)(I.map(({name:m})=>(0,E.ml)(m,A)),5);return{...s(D),hint:`${I.length} more tests failed in the same way: ${f}.`}})}function r({name:a,place:e,failedAttempts:D}){const{reason:I="",
output:f=""}=D[0]??{};const m=`${a} passed only at attempt ${D.length+1}. At first it failed: ${I}.`;return(0,g.$e)("test-flaky",m,{...e,test:a,output:(0,$.pJ)(f)})}function n(a){if(a.length===0)return[];
const e=(0,E.KE)(a.map(({name:D,reason:I})=>`${D} (${I})`));return[(0,g.z3)("tests-lost",`There is no result for ${(0,E.hS)(a.length,"test")}: ${e}.`)]}function l(a){const e=(f,m)=>({title:f,columns:[
"Test","Why"],rows:O(a,m).map(({name:M,reason:C})=>[M,C])});const D=a.filter($.s8).map(({name:f,failedAttempts:m})=>[f,String(m.length+1)]);const I=a.filter(({outcome:f,seconds:m})=>f!=="skipped"&&m>0).
sort((f,m)=>m.seconds-f.seconds).slice(0,v).map(({name:f,seconds:m})=>[f,m.toFixed(2)]);return[e("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",
columns:["Test","Seconds"],rows:I},e("Skipped tests","skipped")].filter(({rows:f})=>f.length>0)}function c(a){const e=I=>O(a,I).length;const D=a.filter($.s8).length;return[`${e("passed")} passed${D>0?
` (${D} of them flaky)`:""}`,`${e("failed")} failed`,`${e("skipped")} skipped`,...e("lost")>0?[`${e("lost")} without a result`]:[]].join(", ")}function _(a,e){return(0,R.EI)({diagnostics:[...n(O(e,"lo\
st")),...i(O(e,"failed")),...e.filter($.s8).map(r)],notes:[`${a}: ${c(e)}.`],listings:l(e)})}}),4173:(function(x,L,t){t.d(L,{Jj:function(){return e},QN:function(){return c},b$:function(){return _},q0:function(){
return I},wm:function(){return D}});var S=t(3024);var $=t.n(S);var g=t(6760);var E=t.n(g);var R=t(968);var v=t(5481);var P=t(2869);var A=t(3342);var O=t(4857);var s=t(3589);var i=t(1650);const r={bytes:1024*
1024,files:2e3};const n={commit:"",changes:"",files:"",diagnostics:[]};function l(f,m){const M=m.map(C=>{const U=E().resolve(f,C);const K=i.aq.isFile(U)?(0,i.CD)(()=>$().statSync(U)):void 0;if(!K)return"";
const B=K.size<=r.bytes&&m.length<=r.files;const N=B?(0,i.CD)(()=>$().readFileSync(U)):void 0;return`${C} ${N?(0,s.o)(N,16):`${K.size} ${K.mtimeMs}`}
`});return(0,s.o)(M.join(""),16)}function c(f){return(0,P.$e)("bad-report",f.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function _(f,m){
const M=B=>({...n,diagnostics:[c(B)]});const C=await(0,O.D3)(f);if(C instanceof A.HR)return M(C);if(C==="")return n;const U=m.map(B=>E().relative(f,B)).filter(B=>B&&!(0,i.dr)(B));const K=await(0,O.fS)(
f,U);if(K instanceof A.HR)return M(K);return{commit:C,changes:K.diff.length>0?(0,s.o)(K.diff,16):"",files:l(f,K.untracked),diagnostics:[]}}function a({tests:f},m){const M=f.flatMap(({command:C=[],properties:{
WORKING_DIRECTORY:U=""}})=>C.filter(K=>!K.startsWith("-")).map(K=>E().resolve(m,U,K)));return l(m,(0,R.Am)(M).sort())}function e({commit:f,changes:m,files:M},C,U,{forTests:K,filterText:B},N){const H=[
...(0,v.x)(C,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:f,changes:m,files:f?M:a(U,C),configuration:U.configuration,options:(0,s.o)(JSON.stringify([H,K,N]),16),filters:B}}
function D(f,m){const M=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",m.commit?"was made with other untracked files":"was made with other test programs"]];return M.find(([C])=>f[C]!==m[C])?.[1]}function I({commit:f,
changes:m,configuration:M,options:C,filters:U}){const K=C?"no filter":"filters that were not recorded";return[(f?`commit ${f.slice(0,12)}`:"an unknown commit")+(m&&" with uncommitted changes"),...M?[`\
configuration ${M}`]:[],U?`the tests that ${U} selects`:K].join(", ")}}),4884:(function(x,L,t){t.d(L,{KY:function(){return P},bk:function(){return O},us:function(){return v}});var S=t(8522);var $=t.n(
S);var g=t(5324);var E=t(3589);const R=256*1024*1024;function v(s){return(0,E.o)(JSON.stringify(s),16)}function P(s){return(0,S.deflateRawSync)(JSON.stringify(s)).toString("base64")}function A(s){try{
const i=(0,S.inflateRawSync)(Buffer.from(s,"base64"),{maxOutputLength:R});return new Map(JSON.parse(i.toString()))}catch{return void 0}}function O(s,i){const[r,n]=[A(s.packedSplit),A(i.packedSplit)];if(!r||
!n)return"";const l=[...r.keys(),...n.keys()].find(a=>r.has(a)!==n.has(a));if(l!==void 0){const[a,e]=r.has(l)?[s,i]:[i,s];return`${a.file} knows the test ${(0,g.TL)(l)}, and ${e.file} does not.`}const[
c,_]=[...r].find(([a,e])=>n.get(a)!==e)??[];return c===void 0?"":`${s.file} has the test ${(0,g.TL)(c)} in shard ${String(_)}, and ${i.file} has it in shard ${String(n.get(c))}.`}}),4857:(function(x,L,t){
t.d(L,{D3:function(){return P},fS:function(){return O},mz:function(){return A}});var S=t(6760);var $=t.n(S);var g=t(3342);var E=t(1650);var R=t(9784);async function v(s,i){const r=[`--git-dir=${$().join(
s,".git")}`,`--work-tree=${s}`];const{status:n,stdout:l,stderr:c}=await(0,R.e)("git",[...r,...i],{cwd:s});if(n===0||n===1&&c==="")return l;return new g.HR(c.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function P(s){if(!E.aq.exists($().join(s,".git")))return"";const i=await v(s,["rev-parse","--verify","--quiet","HEAD"]);return i instanceof g.HR?i:i.toString().trim()}async function A(s){
const i=await P(s);return i instanceof g.HR?"":i}async function O(s,i){const r=["--",".",...i.map(c=>`:(exclude,literal)${(0,E.sq)(c)}`)];const[n,l]=await Promise.all([v(s,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...r]),v(s,["ls-files","--others","--exclude-standard","-z",...r])]);if(n instanceof g.HR)return n;if(l instanceof g.HR)return l;return{diff:n,untracked:l.toString().
split("\0").filter(Boolean)}}}),3059:(function(x,L,t){t.d(L,{Pf:function(){return i},RY:function(){return s},mK:function(){return P}});var S=t(1421);var $=t.n(S);var g=t(8500);var E=t.n(g);var R=t(1650);
var v=t(7321);const P=process.platform!=="win32";const A=2e3;function O({code:r,message:n}){return{status:void 0,startError:r??n}}class s{exit;process;hasEnded=false;constructor(n,l,c){const{cwd:_,variables:a,
stdio:e,isForeground:D}=c;try{const I=(0,S.spawn)(n,l,{cwd:_,env:a,stdio:e,detached:P&&!D});this.process=I;this.exit=new Promise(f=>{I.on("error",m=>{f(O(m))});I.on("exit",(m,M)=>{f(M?{status:void 0,signal:M}:
{status:m??1})})})}catch(I){if(!(0,R.Or)(I))throw I;this.exit=Promise.resolve(O(I))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(P&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(P?A:0);while(this.isRunning()&&Date.now()<n)await(0,g.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!P)(0,S.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,v.Ap)(this.pid);this.signalGroup("SIGKILL");for(const l of n)(0,R.CD)(()=>process.kill(l,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:l}=this;if(l===void 0)return false;return(0,R.CD)(()=>process.kill(P?-l:l,n))??false}}function i(r,n){for(const l of r)process.on(l,n);return()=>{for(const l of r)
process.off(l,n)}}}),3589:(function(x,L,t){t.d(L,{o:function(){return g}});var S=t(7598);var $=t.n(S);function g(E,R){return(0,S.createHash)("sha256").update(E).digest("hex").slice(0,R)}}),6906:(function(x,L,t){
t.d(L,{Kp:function(){return l},wG:function(){return i},kX:function(){return r},g8:function(){return s},K7:function(){return n}});var S=t(6760);var $=t.n(S);var g=t(1650);var E=t(968);var R=t(2127);;const v=20;
const P=4e6;const A=(0,E.RZ)(()=>new R.D);async function O(c,_,{cwd:a,variables:e,seconds:D=v}){const I=new AbortController;const f=setTimeout(()=>{I.abort(`it did not answer within ${D} seconds`)},D*
1e3);const m={cwd:a,variables:e,stopSignal:I.signal,mostCharacters:P};const M=await A().capture(c,_,m);clearTimeout(f);return M};function s(c){return{platform:process.platform,cwd:c,variables:process.
env,files:g.aq,probe:(_,a,e)=>O(_,a,{cwd:c,variables:e})}}function i({platform:c}){return c==="win32"?$().win32:$().posix}function r({platform:c},_){return c==="win32"&&!/\.exe$/i.test(_)?`${_}.exe`:_}
function n(c,_){const a=i(c);return(c.variables.PATH??c.variables.Path??"").split(a.delimiter).filter(e=>a.isAbsolute(e)).map(e=>a.join(e,r(c,_))).find(e=>c.files.isProgram(e))}function l(c,_){const a=i(
c);if(a.basename(_)===_)return n(c,_);const e=a.resolve(c.cwd,_);return[e,r(c,e)].find(D=>c.files.isProgram(D))}}),7321:(function(x,L,t){t.d(L,{Ap:function(){return P},CN:function(){return A},Qn:function(){
return R},Uj:function(){return g},Wv:function(){return E},aj:function(){return v}});var S=t(968);var $=t(1650);function g(){return $.aq.list("/proc").map(Number).filter(Boolean)}function E(O){const s=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec($.aq.read(`/proc/${O}/stat`)??"");if(!s)return void 0;const[,i="",r,n,l]=s;return{pid:O,name:i,parent:Number(n),session:Number(l),isAlive:r!=="Z"}}function R(O,s){const i=$.aq.read(`/proc/${O}/en\
viron`)?.split("\0");return i?.find(r=>r.startsWith(`${s}=`))?.slice(s.length+1)}function v(O){return/^Max file locks +(\S+)/m.exec($.aq.read(`/proc/${O}/limits`)??"")?.[1]}function P(O){const s=g().flatMap(
n=>E(n)??[]);const i=(0,S.$z)(s,({parent:n})=>n);const r=new Set(s.filter(({session:n})=>n===O));for(const{pid:n}of r)for(const l of i.get(n)??[])r.add(l);return[...r].map(({pid:n})=>n)}function A(){const O=/^Cpus_allowed_list:(.*)/m.
exec($.aq.read("/proc/self/status")??"")?.[1]??"";return[...O.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,s,i=s])=>Array.from({length:Number(i)-Number(s)+1},(r,n)=>Number(s)+n))}}),9784:(function(x,L,t){
t.d(L,{e:function(){return $}});var S=t(1260);async function $(g,E,{cwd:R,variables:v=process.env,input:P}={}){const A=[];const O=[];try{const s=await(0,S.m)(`"${g}"`,[...E],{cwd:R,env:v,input:P===void 0?
void 0:Buffer.from(P),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>A.push(i),stderr:i=>O.push(i)}});return{status:s,stdout:Buffer.concat(A),stderr:Buffer.concat(O).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${g} cannot be started`}}}}),2127:(function(x,L,t){t.d(L,{D:function(){return s},c:function(){return O}});var S=t(7598);var $=t.n(S);var g=t(7030);var E=t.n(g);var R=t(3059);
const v=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function A(i){return{status:void 0,stdout:"",stderr:i}}function O(){return new Set(Object.keys(process.env).flatMap(i=>/^CMAKE_RIG_RUN_(\d+)$/.exec(i)?.[1]??[]))}class s{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,S.randomInt)(2**30,2**31)):"";if(R.mK){const n=["-c",v,"cmake-rig-watchdog",this.mark,String(process.pid)];const l=["pipe","ignore","ignore"];this.watchdog=
new R.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:l});this.watchdog.abandon();const{input:c}=this.watchdog;if(c instanceof g.Socket)c.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},P).unref()}static async ofDaemons(){const r=new s({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return r}start(r,n,l){const c=this.mark?{...l.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:l.variables;const _=new R.RY(r,n,{...l,variables:c});if(_.pid!==void 0){this.
watchdog?.input?.write(`add ${_.pid}
`);void _.exit.then(()=>{this.lingering.add(_);this.forgetIfEnded(_)})}return _}capture(r,n,{cwd:l,variables:c,stopSignal:_,mostCharacters:a=Infinity}){if(_?.aborted)return Promise.resolve(A(String(_.
reason)));const e=this.start(r,n,{cwd:l,variables:c,stdio:["ignore","pipe","pipe"]});return new Promise(D=>{const I=M=>{e.kill();e.abandon();D(A(M))};const f=()=>{I(String(_?.reason))};const m=M=>new Promise(
C=>{let U="";M.setEncoding("utf8").on("data",K=>{U+=K;if(U.length>a)I("it does not stop printing")});M.on("close",()=>{C(U)})});_?.addEventListener("abort",f);void Promise.all([e.exit,...e.outputs.map(
m)]).then(([M,C="",U=""])=>{_?.removeEventListener("abort",f);if(M.startError)D(A(`it cannot be started (${M.startError})`));else if(M.signal)D(A(`it died of ${M.signal}`));else D({...M,stdout:C,stderr:U})})})}runSystemProgram(r,n){
const l=["-c",'command -p "$@"',"sh",r,...n];return this.capture("/bin/sh",l,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;
