"use strict";exports.id=99;exports.ids=[99,857];exports.modules={5481:(function(x,K,t){t.d(K,{x:function(){return O}});var S=t(6760);var D=t.n(S);var M=t(1650);function O(P,$=/./){const T=M.aq.read(D().join(P,"CMa\
keCache.txt"))??"";const A=[...T.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,d="",e="",a=""])=>$.test(e)?[[d,a]]:[]))}}),3984:(function(x,K,t){t.r(K);t.d(K,{mergeReports:function(){
return V}});var S=t(6760);var D=t.n(S);var M=t(968);var O=t(2869);var P=t(3342);var $=t(5324);var T=t(8850);var A=t(5828);var d=t(5962);var e=t(8406);var a=t(4884);;const o={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function i(p){return p.reduce((h,r)=>Math.max(h,o[(0,e.s8)(r)?"flaky":r.outcome]),0)}function v(p){const h=new Map;for(const{results:r}of p){for(const[f,E]of(0,e.$H)(r)){const R=h.get(
f);if(!R||i(E)>i(R))h.set(f,E)}}return[...h.values()].flat()}function n(p,h,r){const f=[...(0,M.$z)(p,r)];if(f.length<2)return void 0;const E=f.map(([w,[y]])=>`${y?.file??""} ${w}`);const R=`The repor\
ts come from ${f.length} different ${h}, so they are not of one run: ${(0,$.KE)(E,5)}.`;return(0,O.z3)("tests-lost",R)}function u(p){const h=p.filter(({provenance:r})=>r.commit);return n(h,"commits",({
provenance:r})=>`is of ${r.commit.slice(0,12)}`)??n(h,"states of the sources",({provenance:{changes:r}})=>r?`has the uncommitted changes ${r.slice(0,8)}`:"has no uncommitted changes")??n(p,"configurat\
ions",({provenance:r})=>`is of ${r.configuration||"none"}`)}function C(p){const h=[...(0,M.$z)(p,({split:y,shard:W})=>`${y} ${W.count}`).values()];const[r,f]=h.map(([y])=>y);if(!r||!f)return void 0;const E=h.
map(y=>`(${(0,$.KE)(y.map(({file:W})=>W),3)})`);const R=`The reports come from ${h.length} different splits, so some tests may have run in no shard: ${(0,$.KE)(E,5)}. ${(0,a.bk)(r,f)}`;const w="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,O.z3)("tests-lost",R.trimEnd(),{hint:w})}function I(p){const h=p[0]?.shard.count??
0;const r=new Set(p.map(({shard:E})=>E.index));const f=Array.from({length:h},(E,R)=>R+1).filter(E=>!r.has(E));if(f.length===0)return void 0;return(0,O.z3)("tests-lost",`The run has ${(0,$.hS)(h,"shard")}\
, but there is no report of shard ${(0,$.KE)(f.map(String))}.`)}function U(p,h){const r=Math.max(...p.map(R=>R.mostGpus));const f=h.filter(({gpusNeeded:R=Infinity})=>R<=r).map(({name:R})=>R);if(f.length===
0)return void 0;const E=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,$.KE)(f)}.`;return(0,O.z3)("tests-lost",E,{hint:"Run all shards on run\
ners with equally many GPUs."})}function _(p,h){return u(p)??C(p)??I(p)??U(p,h)}var s=t(7162);;async function m(p,h,r){const f=new Map;const E=[];for(const R of(0,M.Am)(h)){let w=false;for(const y of(await(0,
s.I)(p,R)).filter(W=>W!==r)){const[W,j]=[D().relative(p,y),await(0,d.t)(y)];if(!(j instanceof P.HR)&&j.isMerged&&y!==D().resolve(p,R)){continue}w=true;if(j instanceof P.HR)E.push((0,O.z3)("bad-report",
j.about(W)));else f.set(y,{...j,file:W})}if(!w){E.push((0,O.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,$.TL)(R)}, so nothing shows that tests ran.`))}}return{reports:[...f.values()],
problems:E}}function l(p){const h=p.flatMap(({shard:r,warnings:f})=>f.map(E=>({...E,shard:r})));return[...(0,M.$z)(h,({message:r})=>r).values()].flatMap(([r,...f])=>{if(!r)return[];const E=(0,M.Am)([r,
...f].map(({shard:w})=>w.index)).sort((w,y)=>w-y);const R=`${E.length>1?"Shards":"Shard"} ${(0,$.KE)(E.map(String),8)}: `;return(0,O.$e)(r.code,(r.shard.count>1?R:"")+r.message)})}async function c(p,h,r){
const{reports:f,problems:E}=await m(p,h,r);const R=v(f);const w=_(f,R);const y=f.flatMap(({file:W,errors:j})=>j.map(H=>(0,O.z3)("bad-build",`${W}: ${H}`)));return{reports:f,results:R,diagnostics:[...E,
...w?[w]:[],...y,...l(f)]}}function g(p){return p.reduce((h,{gpus:r,seconds:f})=>h+r*f,0)}var L=t(4254);var B=t(3840);var G=t(4173);var z=t(3866);var k=t(4857);;async function Y(p,h){const r=await(0,k.
commitOf)(p);if(r instanceof P.HR)return[(0,G.QN)(r)];const f=h.filter(({provenance:w})=>r&&![r,""].includes(w.commit));if(f.length===0)return[];const E=f.map(({file:w,provenance:y})=>`${w} is of ${y.
commit.slice(0,12)}`);const R=`This checkout is at commit ${r.slice(0,12)}, but ${(0,$.KE)(E,5)}.`;return[(0,O.z3)("bad-report",R,{hint:"Run the tests again, or check out the commit that was tested."})]}
function Z(p){const h=Math.max(...p.map(({seconds:f})=>f));const r=g(p);return[...(0,M.Am)(p.map(({provenance:f})=>`Tested: ${(0,G.q0)(f)}.`)),`The longest shard took ${(0,$.p0)(h)}.${r>0?` GPU time u\
sed: ${(0,$.p0)(r)}.`:""}`]}function b(p,{reports:h,results:r},f){return{...p,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...h.map(({gpus:E})=>E)),mostGpus:Math.max(...h.map(({mostGpus:E})=>E)),
seconds:h.reduce((E,{seconds:R})=>E+R,0),errors:f.filter(({severity:E})=>E==="error").map(({message:E})=>E),warnings:f.filter(({severity:E})=>E==="warning"),results:r}}async function Q(p){if(!p)return[];
const h=await(0,B.AB)(p);return h instanceof P.HR?[]:(await(0,B.ne)(p,!h.isMerged))?.findings??[]}async function V({root:p,cwd:h,settings:r}){const f=r["junit-file"]&&D().resolve(h,r["junit-file"]);const E=async N=>({
report:(0,T.EI)({diagnostics:[...N,...await Q(f)]})});let R=r.reports;if(R.length===0){const N=await(0,z.w)(h,r);if(N instanceof P.HR)return E(N.findings);R=[D().relative(h,D().join(N.folder,"junit"))]}
const w=await c(h,R,f);const{reports:y,results:W}=w;const[j]=y;if(!j)return E(w.diagnostics);const H=[...w.diagnostics,...await Y(p,y)];const F=(0,T.kg)([(0,A.L)(`Tests of ${(0,$.hS)(y.length,"shard")}`,
W),(0,T.EI)({diagnostics:H,notes:Z(y)})]);if(!f)return{report:F};const J=(0,L.U)(f,b(j,w,H));return J?{report:(0,T.kg)([F,(0,T.EI)({diagnostics:[J]})])}:{report:(0,T.kg)([F,(0,T.EI)({notes:[`JUnit rep\
ort: ${f}`]})]),junitFile:f}}}),5828:(function(x,K,t){t.d(K,{L:function(){return U}});var S=t(968);var D=t(8406);var M=t(2869);var O=t(5324);var P=t(8850);const $=10;const T=3;const A=500;const d=1e4;
const e=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;function a(_){return(0,D.pJ)(_.slice(-d).replace(
e,""))}function o(_,s){return _.filter(m=>m.outcome===s)}function i({name:_,reason:s,output:m,place:l,command:c,failedAttempts:g}){const L=g.length>0?` ${g.length+1} times`:"";const B=`${(0,O.ml)(_,A)}\
 failed${L}: ${s.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",B,{...l,test:_,output:a(m),command:c})}function v(_){return[...(0,S.$z)(_,s=>s.cause??s).values()].flatMap(s=>{const[m,...l]=s;if(!m||
s.length<T)return s.map(i);const c=(0,O.KE)(l.map(({name:g})=>(0,O.ml)(g,A)),5);return{...i(m),hint:`${l.length} more tests failed in the same way: ${c}.`}})}function n({name:_,place:s,failedAttempts:m}){
const{reason:l="",output:c=""}=m[0]??{};const g=`${_} passed only at attempt ${m.length+1}. At first it failed: ${l}.`;return(0,M.$e)("test-flaky",g,{...s,test:_,output:a(c)})}function u(_){if(_.length===
0)return[];const s=_.toSorted((l,c)=>c.seconds-l.seconds);const m=(0,O.KE)(s.map(({name:l,reason:c})=>`${l} (${c})`));return[(0,M.z3)("tests-lost",`There is no result for ${(0,O.hS)(_.length,"test")}:\
 ${m}.`)]}function C(_){const s=(c,g)=>({title:c,columns:["Test","Why"],rows:o(_,g).map(({name:L,reason:B})=>[L,B])});const m=_.filter(D.s8).map(({name:c,failedAttempts:g})=>[c,String(g.length+1)]);const l=_.
filter(({outcome:c,seconds:g})=>c!=="skipped"&&g>0).sort((c,g)=>g.seconds-c.seconds).slice(0,$).map(({name:c,seconds:g})=>[c,g.toFixed(2)]);return[s("Failed tests","failed"),{title:"Flaky tests",columns:[
"Test","Attempts"],rows:m},{title:"Slowest tests",columns:["Test","Seconds"],rows:l},s("Skipped tests","skipped")].filter(({rows:c})=>c.length>0)}function I(_){const s=l=>o(_,l).length;const m=_.filter(
D.s8).length;return[`${s("passed")} passed${m>0?` (${m} of them flaky)`:""}`,`${s("failed")} failed`,`${s("skipped")} skipped`,...s("lost")>0?[`${s("lost")} without a result`]:[]].join(", ")}function U(_,s){
return(0,P.EI)({diagnostics:[...u(o(s,"lost")),...v(o(s,"failed")),...s.filter(D.s8).map(n)],notes:[`${_}: ${I(s)}.`],listings:C(s)})}}),4173:(function(x,K,t){t.d(K,{Jj:function(){return I},QN:function(){
return n},b$:function(){return u},q0:function(){return _},wm:function(){return U}});var S=t(3024);var D=t.n(S);var M=t(6760);var O=t.n(M);var P=t(968);var $=t(5481);var T=t(2869);var A=t(3342);var d=t(
4857);var e=t(3589);var a=t(1650);const o={bytes:1024*1024,files:2e3};const i={commit:"",changes:"",files:"",diagnostics:[]};function v(s,m){const l=m.map(c=>{const g=O().resolve(s,c);const L=a.aq.isFile(
g)?(0,a.CD)(()=>D().statSync(g)):void 0;if(!L)return"";const B=L.size<=o.bytes&&m.length<=o.files;const G=B?(0,a.CD)(()=>D().readFileSync(g)):void 0;return`${c} ${G?(0,e.o)(G,16):`${L.size} ${L.mtimeMs}`}\

`});return(0,e.o)(l.join(""),16)}function n(s){return(0,T.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function u(s,m){
const l=B=>({...i,diagnostics:[n(B)]});const c=await(0,d.commitOf)(s);if(c instanceof A.HR)return l(c);if(c==="")return i;const g=m.map(B=>O().relative(s,B)).filter(B=>B&&!(0,a.dr)(B));const L=await(0,
d.uncommittedIn)(s,g);if(L instanceof A.HR)return l(L);return{commit:c,changes:L.diff.length>0?(0,e.o)(L.diff,16):"",files:v(s,L.untracked),diagnostics:[]}}function C({tests:s},m){const l=s.flatMap(({
command:c=[],properties:{WORKING_DIRECTORY:g=""}})=>c.filter(L=>!L.startsWith("-")).map(L=>O().resolve(m,g,L)));return v(m,(0,P.Am)(l).sort())}function I({commit:s,changes:m,files:l},c,g,{forTests:L,filterText:B},G){
const z=[...(0,$.x)(c,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:s,changes:m,files:s?l:C(g,c),configuration:g.configuration,options:(0,e.o)(JSON.stringify([z,L,G]),16),
filters:B}}function U(s,m){const l=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",m.commit?"was made with other untracked files":"was made with other test programs"]];return l.find(([c])=>s[c]!==m[c])?.[1]}function _({
commit:s,changes:m,configuration:l,options:c,filters:g}){const L=c?"no filter":"filters that were not recorded";return[(s?`commit ${s.slice(0,12)}`:"an unknown commit")+(m&&" with uncommitted changes"),
...l?[`configuration ${l}`]:[],g?`the tests that ${g} selects`:L].join(", ")}}),4884:(function(x,K,t){t.d(K,{KY:function(){return T},bk:function(){return d},us:function(){return $}});var S=t(8522);var D=t.
n(S);var M=t(5324);var O=t(3589);const P=256*1024*1024;function $(e){return(0,O.o)(JSON.stringify(e),16)}function T(e){return(0,S.deflateRawSync)(JSON.stringify(e)).toString("base64")}function A(e){try{
const a=(0,S.inflateRawSync)(Buffer.from(e,"base64"),{maxOutputLength:P});return new Map(JSON.parse(a.toString()))}catch{return void 0}}function d(e,a){const[o,i]=[A(e.packedSplit),A(a.packedSplit)];if(!o||
!i)return"";const v=[...o.keys(),...i.keys()].find(C=>o.has(C)!==i.has(C));if(v!==void 0){const[C,I]=o.has(v)?[e,a]:[a,e];return`${C.file} knows the test ${(0,M.TL)(v)}, and ${I.file} does not.`}const[
n,u]=[...o].find(([C,I])=>i.get(C)!==I)??[];return n===void 0?"":`${e.file} has the test ${(0,M.TL)(n)} in shard ${String(u)}, and ${a.file} has it in shard ${String(i.get(n))}.`}}),4857:(function(x,K,t){
t.r(K);t.d(K,{commitOf:function(){return $},hasStagedChanges:function(){return A},uncommittedIn:function(){return T}});var S=t(3342);var D=t(1650);var M=t(9784);var O=t(8902);async function P(d,e){const a=await(0,
M.e)("git",[...(0,O.Bt)(d),...e],{cwd:d});const o=a.status===1&&a.stderr==="";return a.status===0||o?a.stdout:(0,M.g)("git",a)}async function $(d){if(!(0,O.VI)(d))return"";const e=await P(d,["rev-pars\
e","--verify","--quiet","HEAD"]);return e instanceof S.HR?e:e.toString().trim()}async function T(d,e){const a=["--",".",...e.map(v=>`:(exclude,literal)${(0,D.sq)(v)}`)];const[o,i]=await Promise.all([P(
d,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...a]),P(d,["ls-files","--others","--exclude-standard","-z",...a])]);if(o instanceof S.HR)return o;if(i instanceof S.HR)return i;return{
diff:o,untracked:i.toString().split("\0").filter(Boolean)}}async function A(d){const e=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,M.e)("git",e,{cwd:d,variables:process.env})).status===
1}}),3059:(function(x,K,t){t.d(K,{Pf:function(){return i},RY:function(){return o},mK:function(){return d}});var S=t(1421);var D=t.n(S);var M=t(8500);var O=t.n(M);var P=t(546);var $=t.n(P);var T=t(1650);
var A=t(7321);const d=process.platform!=="win32";const e=2e3;function a({code:v,message:n}){return{status:void 0,startError:v??n}}class o{exit;process;hasEnded=false;constructor(n,u,C){const{cwd:I,variables:U,
stdio:_,isForeground:s}=C;try{const m=$()(n,u,{cwd:I,env:U,stdio:_,detached:d&&!s});this.process=m;this.exit=new Promise(l=>{m.on("error",c=>{l(a(c))});m.on("exit",(c,g)=>{l(g?{status:void 0,signal:g}:
{status:c??1})})})}catch(m){if(!(0,T.Or)(m))throw m;this.exit=Promise.resolve(a(m))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(d&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(d?e:0);while(this.isRunning()&&Date.now()<n)await(0,M.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!d)(0,S.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,A.Ap)(this.pid);this.signalGroup("SIGKILL");for(const u of n)(0,T.CD)(()=>process.kill(u,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:u}=this;if(u===void 0)return false;return(0,T.CD)(()=>process.kill(d?-u:u,n))??false}}function i(v,n){for(const u of v)process.on(u,n);return()=>{for(const u of v)
process.off(u,n)}}}),6906:(function(x,K,t){t.d(K,{Kp:function(){return v},wG:function(){return a},kX:function(){return o},g8:function(){return e},K7:function(){return i}});var S=t(6760);var D=t.n(S);var M=t(
1650);var O=t(968);var P=t(2127);;const $=90;const T=4e6;const A=(0,O.RZ)(()=>new P.D);async function d(n,u,{cwd:C,variables:I,seconds:U=$}){const _=new AbortController;const s=setTimeout(()=>{_.abort(
`it did not answer within ${U} seconds`)},U*1e3);const m={cwd:C,variables:I,stopSignal:_.signal,mostCharacters:T};const l=await A().capture(n,u,m);clearTimeout(s);return l};function e(n){return{platform:process.
platform,cwd:n,variables:process.env,files:M.aq,probe:(u,C,I)=>d(u,C,{cwd:n,variables:I})}}function a({platform:n}){return n==="win32"?D().win32:D().posix}function o({platform:n},u){return n==="win32"&&
!/\.exe$/i.test(u)?`${u}.exe`:u}function i(n,u){const C=a(n);return(n.variables.PATH??n.variables.Path??"").split(C.delimiter).filter(I=>C.isAbsolute(I)).map(I=>C.join(I,o(n,u))).find(I=>n.files.isProgram(
I))}function v(n,u){const C=a(n);if(C.basename(u)===u)return i(n,u);const I=C.resolve(n.cwd,u);return[I,o(n,I)].find(U=>n.files.isProgram(U))}}),7321:(function(x,K,t){t.d(K,{Ap:function(){return T},CN:function(){
return A},Qn:function(){return P},Uj:function(){return M},Wv:function(){return O},aj:function(){return $}});var S=t(968);var D=t(1650);function M(){return D.aq.list("/proc").map(Number).filter(Boolean)}
function O(d){const e=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(D.aq.read(`/proc/${d}/stat`)??"");if(!e)return void 0;const[,a="",o,i,v]=e;return{pid:d,name:a,parent:Number(i),session:Number(v),isAlive:o!==
"Z"}}function P(d,e){const a=D.aq.read(`/proc/${d}/environ`)?.split("\0");return a?.find(o=>o.startsWith(`${e}=`))?.slice(e.length+1)}function $(d){return/^Max file locks +(\S+)/m.exec(D.aq.read(`/pro\
c/${d}/limits`)??"")?.[1]}function T(d){const e=M().flatMap(i=>O(i)??[]);const a=(0,S.$z)(e,({parent:i})=>i);const o=new Set(e.filter(({session:i})=>i===d));for(const{pid:i}of o)for(const v of a.get(i)??
[])o.add(v);return[...o].map(({pid:i})=>i)}function A(){const d=/^Cpus_allowed_list:(.*)/m.exec(D.aq.read("/proc/self/status")??"")?.[1]??"";return[...d.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,e,a=e])=>Array.
from({length:Number(a)-Number(e)+1},(o,i)=>Number(e)+i))}}),9784:(function(x,K,t){t.d(K,{e:function(){return O},g:function(){return M}});var S=t(1260);var D=t(3342);function M(P,{stderr:$}){return new D.
HR($.trim().split("\n",1).join("").replace(/\.$/,"")||`${P} failed`)}async function O(P,$,{cwd:T,variables:A=process.env,input:d}={}){const e=[];const a=[];try{const o=await(0,S.m)(`"${P}"`,[...$],{cwd:T,
env:A,input:d===void 0?void 0:Buffer.from(d),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>e.push(i),stderr:i=>a.push(i)}});return{status:o,stdout:Buffer.concat(e),stderr:Buffer.concat(a).toString()}}catch{
return{status:void 0,stdout:Buffer.alloc(0),stderr:`${P} cannot be started`}}}}),2127:(function(x,K,t){t.d(K,{D:function(){return e},c:function(){return d}});var S=t(7598);var D=t.n(S);var M=t(7030);var O=t.
n(M);var P=t(3059);const $=`mark=$1 parent=$2 groups=' '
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
`;const T=1e3;function A(a){return{status:void 0,stdout:"",stderr:a}}function d(){return new Set(Object.keys(process.env).flatMap(a=>/^CMAKE_RIG_RUN_(\d+)$/.exec(a)?.[1]??[]))}class e{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:o=false}={}){this.mark=o?String((0,S.randomInt)(2**30,2**31)):"";if(P.mK){const i=["-c",$,"cmake-rig-watchdog",this.mark,String(process.pid)];const v=["pipe","ignore","ignore"];this.watchdog=
new P.RY("/bin/sh",i,{cwd:"/",variables:{},stdio:v});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof M.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const i of this.
lingering)this.forgetIfEnded(i)},T).unref()}static async ofDaemons(){const o=new e({findsDaemons:true});if(process.platform==="linux"){const i=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",[
"--pid",String(process.pid),i])}return o}start(o,i,v){const n=this.mark?{...v.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:v.variables;const u=new P.RY(o,i,{...v,variables:n});if(u.pid!==void 0){this.
watchdog?.input?.write(`add ${u.pid}
`);void u.exit.then(()=>{this.lingering.add(u);this.forgetIfEnded(u)})}return u}capture(o,i,{cwd:v,variables:n,stopSignal:u,mostCharacters:C=Infinity}){if(u?.aborted)return Promise.resolve(A(String(u.
reason)));const I=this.start(o,i,{cwd:v,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(U=>{const _=l=>{I.kill();I.abandon();U(A(l))};const s=()=>{_(String(u?.reason))};const m=l=>new Promise(
c=>{let g="";l.setEncoding("utf8").on("data",L=>{g+=L;if(g.length>C)_("it does not stop printing")});l.on("close",()=>{c(g)})});u?.addEventListener("abort",s);void Promise.all([I.exit,...I.outputs.map(
m)]).then(([l,c="",g=""])=>{u?.removeEventListener("abort",s);if(l.startError)U(A(`it cannot be started (${l.startError})`));else if(l.signal)U(A(`it died of ${l.signal}`));else U({...l,stdout:c,stderr:g})})})}runSystemProgram(o,i){
const v=["-c",'command -p "$@"',"sh",o,...i];return this.capture("/bin/sh",v,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}})};;
