"use strict";exports.id=99;exports.ids=[99,857];exports.modules={5481:(function(j,w,t){t.d(w,{x:function(){return O}});var A=t(6760);var C=t.n(A);var $=t(1650);function O(D,M=/./){const T=$.aq.read(C().join(D,"CMa\
keCache.txt"))??"";const L=[...T.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(L.flatMap(([,_="",l="",h=""])=>M.test(l)?[[_,h]]:[]))}}),3984:(function(j,w,t){t.r(w);t.d(w,{mergeReports:function(){
return X}});var A=t(6760);var C=t.n(A);var $=t(968);var O=t(2869);var D=t(3342);var M=t(5324);var T=t(8850);var L=t(5828);var _=t(5962);var l=t(8406);var h=t(4884);;const c={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function p(d){return d.reduce((f,e)=>Math.max(f,c[(0,l.s8)(e)?"flaky":e.outcome]),0)}function P(d){const f=new Map;for(const{results:e}of d){for(const[r,g]of(0,l.$H)(e)){const v=f.get(
r);if(!v||p(g)>p(v))f.set(r,g)}}return[...f.values()].flat()}function n(d,f,e){const r=[...(0,$.$z)(d,e)];if(r.length<2)return void 0;const g=r.map(([y,[K]])=>`${K?.file??""} ${y}`);const v=`The repor\
ts come from ${r.length} different ${f}, so they are not of one run: ${(0,M.KE)(g,5)}.`;return(0,O.z3)("tests-lost",v)}function i(d){const f=d.filter(({provenance:e})=>e.commit);return n(f,"commits",({
provenance:e})=>`is of ${e.commit.slice(0,12)}`)??n(f,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??n(d,"configurat\
ions",({provenance:e})=>`is of ${e.configuration||"none"}`)}function I(d){const f=[...(0,$.$z)(d,({split:K,shard:W})=>`${K} ${W.count}`).values()];const[e,r]=f.map(([K])=>K);if(!e||!r)return void 0;const g=f.
map(K=>`(${(0,M.KE)(K.map(({file:W})=>W),3)})`);const v=`The reports come from ${f.length} different splits, so some tests may have run in no shard: ${(0,M.KE)(g,5)}. ${(0,h.bk)(e,r)}`;const y="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,O.z3)("tests-lost",v.trimEnd(),{hint:y})}function R(d){const f=d[0]?.shard.count??
0;const e=new Set(d.map(({shard:g})=>g.index));const r=Array.from({length:f},(g,v)=>v+1).filter(g=>!e.has(g));if(r.length===0)return void 0;return(0,O.z3)("tests-lost",`The run has ${(0,M.hS)(f,"shard")}\
, but there is no report of shard ${(0,M.KE)(r.map(String))}.`)}function U(d,f){const e=Math.max(...d.map(v=>v.mostGpus));const r=f.filter(({gpusNeeded:v=Infinity})=>v<=e).map(({name:v})=>v);if(r.length===
0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,M.KE)(r)}.`;return(0,O.z3)("tests-lost",g,{hint:"Run all shards on run\
ners with equally many GPUs."})}function E(d,f){return i(d)??I(d)??R(d)??U(d,f)}var s=t(7162);;async function u(d,f,e){const r=new Map;const g=[];for(const v of(0,$.Am)(f)){let y=false;for(const K of(await(0,
s.I)(d,v)).filter(W=>W!==e)){const[W,x]=[C().relative(d,K),await(0,_.t)(K)];if(!(x instanceof D.HR)&&x.isMerged&&K!==C().resolve(d,v)){continue}y=true;if(x instanceof D.HR)g.push((0,O.z3)("bad-report",
x.about(W)));else r.set(K,{...x,file:W})}if(!y){g.push((0,O.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,M.TL)(v)}, so nothing shows that tests ran.`))}}return{reports:[...r.values()],
problems:g}}function a(d){const f=d.flatMap(({shard:e,warnings:r})=>r.map(g=>({...g,shard:e})));return[...(0,$.$z)(f,({message:e})=>e).values()].flatMap(([e,...r])=>{if(!e)return[];const g=(0,$.Am)([e,
...r].map(({shard:y})=>y.index)).sort((y,K)=>y-K);const v=`${g.length>1?"Shards":"Shard"} ${(0,M.KE)(g.map(String),8)}: `;return(0,O.$e)(e.code,(e.shard.count>1?v:"")+e.message)})}async function o(d,f,e){
const{reports:r,problems:g}=await u(d,f,e);const v=P(r);const y=E(r,v);const K=r.flatMap(({file:W,errors:x})=>x.map(N=>(0,O.z3)("bad-build",`${W}: ${N}`)));return{reports:r,results:v,diagnostics:[...g,
...y?[y]:[],...K,...a(r)]}}function m(d){return d.reduce((f,{gpus:e,seconds:r})=>f+e*r,0)}var S=t(4254);var B=t(3840);var G=t(4173);var z=t(3866);var k=t(4857);;async function Y(d,f){const e=await(0,k.
commitOf)(d);if(e instanceof D.HR)return[(0,G.QN)(e)];const r=f.filter(({provenance:y})=>e&&![e,""].includes(y.commit));if(r.length===0)return[];const g=r.map(({file:y,provenance:K})=>`${y} is of ${K.
commit.slice(0,12)}`);const v=`This checkout is at commit ${e.slice(0,12)}, but ${(0,M.KE)(g,5)}.`;return[(0,O.z3)("bad-report",v,{hint:"Run the tests again, or check out the commit that was tested."})]}
function Z(d){const f=Math.max(...d.map(({seconds:r})=>r));const e=m(d);return[...(0,$.Am)(d.map(({provenance:r})=>`Tested: ${(0,G.q0)(r)}.`)),`The longest shard took ${(0,M.p0)(f)}.${e>0?` GPU time u\
sed: ${(0,M.p0)(e)}.`:""}`]}function Q(d,{reports:f,results:e},r){return{...d,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...f.map(({gpus:g})=>g)),mostGpus:Math.max(...f.map(({mostGpus:g})=>g)),
seconds:f.reduce((g,{seconds:v})=>g+v,0),errors:r.filter(({severity:g})=>g==="error").map(({message:g})=>g),warnings:r.filter(({severity:g})=>g==="warning"),results:e}}async function V(d){if(!d)return[];
const f=await(0,B.AB)(d);return f instanceof D.HR?[]:(await(0,B.ne)(d,!f.isMerged))?.findings??[]}async function X({root:d,cwd:f,settings:e}){const r=e["junit-file"]&&C().resolve(f,e["junit-file"]);const g=async H=>({
report:(0,T.EI)({diagnostics:[...H,...await V(r)]})});let v=e.reports;if(v.length===0){const H=await(0,z.w)(f,e);if(H instanceof D.HR)return g(H.findings);v=[C().relative(f,C().join(H.folder,"junit"))]}
const y=await o(f,v,r);const{reports:K,results:W}=y;const[x]=K;if(!x)return g(y.diagnostics);const N=[...y.diagnostics,...await Y(d,K)];const F=(0,T.kg)([(0,L.L)(`Tests of ${(0,M.hS)(K.length,"shard")}`,
W),(0,T.EI)({diagnostics:N,notes:Z(K)})]);if(!r)return{report:F};const J=(0,S.U)(r,Q(x,y,N));return J?{report:(0,T.kg)([F,(0,T.EI)({diagnostics:[J]})])}:{report:(0,T.kg)([F,(0,T.EI)({notes:[`JUnit rep\
ort: ${r}`]})]),junitFile:r}}}),5828:(function(j,w,t){t.d(w,{L:function(){return U}});var A=t(968);var C=t(8406);var $=t(2869);var O=t(5324);var D=t(8850);const M=10;const T=3;const L=500;const _=1e4;
const l=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;function h(E){return(0,C.pJ)(E.slice(-_).replace(
l,""))}function c(E,s){return E.filter(u=>u.outcome===s)}function p({name:E,reason:s,output:u,place:a,command:o,failedAttempts:m}){const S=m.length>0?` ${m.length+1} times`:"";const B=`${(0,O.ml)(E,L)}\
 failed${S}: ${s.replace(/\.$/,"")}.`;return(0,$.z3)("test-failed",B,{...a,test:E,output:h(u),command:o})}function P(E){return[...(0,A.$z)(E,s=>s.cause??s).values()].flatMap(s=>{const[u,...a]=s;if(!u||
s.length<T)return s.map(p);const o=(0,O.KE)(a.map(({name:m})=>(0,O.ml)(m,L)),5);return{...p(u),hint:`${a.length} more tests failed in the same way: ${o}.`}})}function n({name:E,place:s,failedAttempts:u}){
const{reason:a="",output:o=""}=u[0]??{};const m=`${E} passed only at attempt ${u.length+1}. At first it failed: ${a}.`;return(0,$.$e)("test-flaky",m,{...s,test:E,output:h(o)})}function i(E){if(E.length===
0)return[];const s=E.toSorted((a,o)=>o.seconds-a.seconds);const u=(0,O.KE)(s.map(({name:a,reason:o})=>`${a} (${o})`));return[(0,$.z3)("tests-lost",`There is no result for ${(0,O.hS)(E.length,"test")}:\
 ${u}.`)]}function I(E){const s=(o,m)=>({title:o,columns:["Test","Why"],rows:c(E,m).map(({name:S,reason:B})=>[S,B])});const u=E.filter(C.s8).map(({name:o,failedAttempts:m})=>[o,String(m.length+1)]);const a=E.
filter(({outcome:o,seconds:m})=>o!=="skipped"&&m>0).sort((o,m)=>m.seconds-o.seconds).slice(0,M).map(({name:o,seconds:m})=>[o,m.toFixed(2)]);return[s("Failed tests","failed"),{title:"Flaky tests",columns:[
"Test","Attempts"],rows:u},{title:"Slowest tests",columns:["Test","Seconds"],rows:a},s("Skipped tests","skipped")].filter(({rows:o})=>o.length>0)}function R(E){const s=a=>c(E,a).length;const u=E.filter(
C.s8).length;return[`${s("passed")} passed${u>0?` (${u} of them flaky)`:""}`,`${s("failed")} failed`,`${s("skipped")} skipped`,...s("lost")>0?[`${s("lost")} without a result`]:[]].join(", ")}function U(E,s){
return(0,D.EI)({diagnostics:[...i(c(s,"lost")),...P(c(s,"failed")),...s.filter(C.s8).map(n)],notes:[`${E}: ${R(s)}.`],listings:I(s)})}}),4173:(function(j,w,t){t.d(w,{Jj:function(){return R},QN:function(){
return n},b$:function(){return i},q0:function(){return E},wm:function(){return U}});var A=t(3024);var C=t.n(A);var $=t(6760);var O=t.n($);var D=t(968);var M=t(5481);var T=t(2869);var L=t(3342);var _=t(
4857);var l=t(3589);var h=t(1650);const c={bytes:1024*1024,files:2e3};const p={commit:"",changes:"",files:"",diagnostics:[]};function P(s,u){const a=u.map(o=>{const m=O().resolve(s,o);const S=h.aq.isFile(
m)?(0,h.CD)(()=>C().statSync(m)):void 0;if(!S)return"";const B=S.size<=c.bytes&&u.length<=c.files;const G=B?(0,h.CD)(()=>C().readFileSync(m)):void 0;return`${o} ${G?(0,l.o)(G,16):`${S.size} ${S.mtimeMs}`}\

`});return(0,l.o)(a.join(""),16)}function n(s){return(0,T.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function i(s,u){
const a=B=>({...p,diagnostics:[n(B)]});const o=await(0,_.commitOf)(s);if(o instanceof L.HR)return a(o);if(o==="")return p;const m=u.map(B=>O().relative(s,B)).filter(B=>B&&!(0,h.dr)(B));const S=await(0,
_.uncommittedIn)(s,m);if(S instanceof L.HR)return a(S);return{commit:o,changes:S.diff.length>0?(0,l.o)(S.diff,16):"",files:P(s,S.untracked),diagnostics:[]}}function I({tests:s},u){const a=s.flatMap(({
command:o=[],properties:{WORKING_DIRECTORY:m=""}})=>o.filter(S=>!S.startsWith("-")).map(S=>O().resolve(u,m,S)));return P(u,(0,D.Am)(a).sort())}function R({commit:s,changes:u,files:a},o,m,{forTests:S,filterText:B},G){
const z=[...(0,M.x)(o,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:s,changes:u,files:s?a:I(m,o),configuration:m.configuration,options:(0,l.o)(JSON.stringify([z,S,G]),16),
filters:B}}function U(s,u){const a=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",u.commit?"was made with other untracked files":"was made with other test programs"]];return a.find(([o])=>s[o]!==u[o])?.[1]}function E({
commit:s,changes:u,configuration:a,options:o,filters:m}){const S=o?"no filter":"filters that were not recorded";return[(s?`commit ${s.slice(0,12)}`:"an unknown commit")+(u&&" with uncommitted changes"),
...a?[`configuration ${a}`]:[],m?`the tests that ${m} selects`:S].join(", ")}}),4884:(function(j,w,t){t.d(w,{KY:function(){return T},bk:function(){return _},us:function(){return M}});var A=t(8522);var C=t.
n(A);var $=t(5324);var O=t(3589);const D=256*1024*1024;function M(l){return(0,O.o)(JSON.stringify(l),16)}function T(l){return(0,A.deflateRawSync)(JSON.stringify(l)).toString("base64")}function L(l){try{
const h=(0,A.inflateRawSync)(Buffer.from(l,"base64"),{maxOutputLength:D});return new Map(JSON.parse(h.toString()))}catch{return void 0}}function _(l,h){const[c,p]=[L(l.packedSplit),L(h.packedSplit)];if(!c||
!p)return"";const P=[...c.keys(),...p.keys()].find(I=>c.has(I)!==p.has(I));if(P!==void 0){const[I,R]=c.has(P)?[l,h]:[h,l];return`${I.file} knows the test ${(0,$.TL)(P)}, and ${R.file} does not.`}const[
n,i]=[...c].find(([I,R])=>p.get(I)!==R)??[];return n===void 0?"":`${l.file} has the test ${(0,$.TL)(n)} in shard ${String(i)}, and ${h.file} has it in shard ${String(p.get(n))}.`}}),4857:(function(j,w,t){
t.r(w);t.d(w,{commitOf:function(){return M},hasStagedChanges:function(){return L},uncommittedIn:function(){return T}});var A=t(3342);var C=t(1650);var $=t(9784);var O=t(8902);async function D(_,l){const h=await(0,
$.e)("git",[...(0,O.Bt)(_),...l],{cwd:_});const c=h.status===1&&h.stderr==="";return h.status===0||c?h.stdout:(0,$.g)("git",h)}async function M(_){if(!(0,O.VI)(_))return"";const l=await D(_,["rev-pars\
e","--verify","--quiet","HEAD"]);return l instanceof A.HR?l:l.toString().trim()}async function T(_,l){const h=["--",".",...l.map(P=>`:(exclude,literal)${(0,C.sq)(P)}`)];const[c,p]=await Promise.all([D(
_,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...h]),D(_,["ls-files","--others","--exclude-standard","-z",...h])]);if(c instanceof A.HR)return c;if(p instanceof A.HR)return p;return{
diff:c,untracked:p.toString().split("\0").filter(Boolean)}}async function L(_){const l=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,$.e)("git",l,{cwd:_,variables:process.env})).status===
1}}),3059:(function(j,w,t){t.d(w,{Pf:function(){return p},RY:function(){return c},mK:function(){return _}});var A=t(1421);var C=t.n(A);var $=t(8500);var O=t.n($);var D=t(546);var M=t.n(D);var T=t(1650);
var L=t(7321);const _=process.platform!=="win32";const l=2e3;function h({code:P,message:n}){return{status:void 0,startError:P??n}}class c{exit;process;hasEnded=false;constructor(n,i,I){const{cwd:R,variables:U,
stdio:E,isForeground:s}=I;try{const u=M()(n,i,{cwd:R,env:U,stdio:E,detached:_&&!s});this.process=u;this.exit=new Promise(a=>{u.on("error",o=>{a(h(o))});u.on("exit",(o,m)=>{a(m?{status:void 0,signal:m}:
{status:o??1})})})}catch(u){if(!(0,T.Or)(u))throw u;this.exit=Promise.resolve(h(u))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(_&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(_?l:0);while(this.isRunning()&&Date.now()<n)await(0,$.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!_)(0,A.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,L.Ap)(this.pid);this.signalGroup("SIGKILL");for(const i of n)(0,T.CD)(()=>process.kill(i,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:i}=this;if(i===void 0)return false;return(0,T.CD)(()=>process.kill(_?-i:i,n))??false}}function p(P,n){for(const i of P)process.on(i,n);return()=>{for(const i of P)
process.off(i,n)}}}),6906:(function(j,w,t){t.d(w,{Kp:function(){return P},wG:function(){return h},kX:function(){return c},g8:function(){return l},K7:function(){return p}});var A=t(6760);var C=t.n(A);var $=t(
1650);var O=t(968);var D=t(2127);;const M=90;const T=4e6;const L=(0,O.RZ)(()=>new D.D);async function _(n,i,{cwd:I,variables:R,seconds:U=M}){const E=new AbortController;const s=setTimeout(()=>{E.abort(
`it did not answer within ${U} seconds`)},U*1e3);const u={cwd:I,variables:R,stopSignal:E.signal,mostCharacters:T};const a=await L().capture(n,i,u);clearTimeout(s);return a};function l(n){return{platform:process.
platform,cwd:n,variables:process.env,files:$.aq,probe:(i,I,R)=>_(i,I,{cwd:n,variables:R})}}function h({platform:n}){return n==="win32"?C().win32:C().posix}function c({platform:n},i){return n==="win32"&&
!/\.exe$/i.test(i)?`${i}.exe`:i}function p(n,i){const I=h(n);return(n.variables.PATH??n.variables.Path??"").split(I.delimiter).filter(R=>I.isAbsolute(R)).map(R=>I.join(R,c(n,i))).find(R=>n.files.isProgram(
R))}function P(n,i){const I=h(n);if(I.basename(i)===i)return p(n,i);const R=I.resolve(n.cwd,i);return[R,c(n,R)].find(U=>n.files.isProgram(U))}}),9784:(function(j,w,t){t.d(w,{e:function(){return O},g:function(){
return $}});var A=t(1260);var C=t(3342);function $(D,{stderr:M}){return new C.HR(M.trim().split("\n",1).join("").replace(/\.$/,"")||`${D} failed`)}async function O(D,M,{cwd:T,variables:L=process.env,input:_}={}){
const l=[];const h=[];try{const c=await(0,A.m)(`"${D}"`,[...M],{cwd:T,env:L,input:_===void 0?void 0:Buffer.from(_),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>l.push(p),stderr:p=>h.push(p)}});
return{status:c,stdout:Buffer.concat(l),stderr:Buffer.concat(h).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${D} cannot be started`}}}}),2127:(function(j,w,t){t.d(w,{D:function(){
return l},c:function(){return _}});var A=t(7598);var C=t.n(A);var $=t(7030);var O=t.n($);var D=t(3059);const M=`mark=$1 parent=$2 groups=' '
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
`;const T=1e3;function L(h){return{status:void 0,stdout:"",stderr:h}}function _(){return new Set(Object.keys(process.env).flatMap(h=>/^CMAKE_RIG_RUN_(\d+)$/.exec(h)?.[1]??[]))}class l{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:c=false}={}){this.mark=c?String((0,A.randomInt)(2**30,2**31)):"";if(D.mK){const p=["-c",M,"cmake-rig-watchdog",this.mark,String(process.pid)];const P=["pipe","ignore","ignore"];this.watchdog=
new D.RY("/bin/sh",p,{cwd:"/",variables:{},stdio:P});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof $.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const p of this.
lingering)this.forgetIfEnded(p)},T).unref()}static async ofDaemons(){const c=new l({findsDaemons:true});if(process.platform==="linux"){const p=`--locks=${c.mark}:`;await c.runSystemProgram("prlimit",[
"--pid",String(process.pid),p])}return c}start(c,p,P){const n=this.mark?{...P.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:P.variables;const i=new D.RY(c,p,{...P,variables:n});if(i.pid!==void 0){this.
watchdog?.input?.write(`add ${i.pid}
`);void i.exit.then(()=>{this.lingering.add(i);this.forgetIfEnded(i)})}return i}capture(c,p,{cwd:P,variables:n,stopSignal:i,mostCharacters:I=Infinity}){if(i?.aborted)return Promise.resolve(L(String(i.
reason)));const R=this.start(c,p,{cwd:P,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(U=>{const E=a=>{R.kill();R.abandon();U(L(a))};const s=()=>{E(String(i?.reason))};const u=a=>new Promise(
o=>{let m="";a.setEncoding("utf8").on("data",S=>{m+=S;if(m.length>I)E("it does not stop printing")});a.on("close",()=>{o(m)})});i?.addEventListener("abort",s);void Promise.all([R.exit,...R.outputs.map(
u)]).then(([a,o="",m=""])=>{i?.removeEventListener("abort",s);if(a.startError)U(L(`it cannot be started (${a.startError})`));else if(a.signal)U(L(`it died of ${a.signal}`));else U({...a,stdout:o,stderr:m})})})}runSystemProgram(c,p){
const P=["-c",'command -p "$@"',"sh",c,...p];return this.capture("/bin/sh",P,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(c){if(c.isRunning())return;this.lingering.delete(c);this.watchdog?.input?.write(`remove ${String(c.pid)}
`)}}})};;
