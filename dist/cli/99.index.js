"use strict";exports.id=99;exports.ids=[99,857];exports.modules={5481:(function(x,K,t){t.d(K,{x:function(){return M}});var L=t(6760);var v=t.n(L);var O=t(1650);function M(T,$=/./){const R=O.aq.read(v().join(T,"CMa\
keCache.txt"))??"";const I=[...R.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(I.flatMap(([,E="",s="",r=""])=>$.test(s)?[[E,r]]:[]))}}),3984:(function(x,K,t){t.r(K);t.d(K,{mergeReports:function(){
return X}});var L=t(6760);var v=t.n(L);var O=t(968);var M=t(2869);var T=t(3342);var $=t(5324);var R=t(8850);var I=t(5828);var E=t(5962);var s=t(8406);var r=t(4884);;const c={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function o(m){return m.reduce((h,e)=>Math.max(h,c[(0,s.s8)(e)?"flaky":e.outcome]),0)}function _(m){const h=new Map;for(const{results:e}of m){for(const[d,g]of(0,s.$H)(e)){const D=h.get(
d);if(!D||o(g)>o(D))h.set(d,g)}}return[...h.values()].flat()}function n(m,h,e){const d=[...(0,O.$z)(m,e)];if(d.length<2)return void 0;const g=d.map(([U,[y]])=>`${y?.file??""} ${U}`);const D=`The repor\
ts come from ${d.length} different ${h}, so they are not of one run: ${(0,$.KE)(g,5)}.`;return(0,M.z3)("tests-lost",D)}function f(m){const h=m.filter(({provenance:e})=>e.commit);return n(h,"commits",({
provenance:e})=>`is of ${e.commit.slice(0,12)}`)??n(h,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??n(m,"configurat\
ions",({provenance:e})=>`is of ${e.configuration||"none"}`)}function C(m){const h=[...(0,O.$z)(m,({split:y,shard:W})=>`${y} ${W.count}`).values()];const[e,d]=h.map(([y])=>y);if(!e||!d)return void 0;const g=h.
map(y=>`(${(0,$.KE)(y.map(({file:W})=>W),3)})`);const D=`The reports come from ${h.length} different splits, so some tests may have run in no shard: ${(0,$.KE)(g,5)}. ${(0,r.bk)(e,d)}`;const U="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,M.z3)("tests-lost",D.trimEnd(),{hint:U})}function i(m){const h=m[0]?.shard.count??
0;const e=new Set(m.map(({shard:g})=>g.index));const d=Array.from({length:h},(g,D)=>D+1).filter(g=>!e.has(g));if(d.length===0)return void 0;return(0,M.z3)("tests-lost",`The run has ${(0,$.hS)(h,"shard")}\
, but there is no report of shard ${(0,$.KE)(d.map(String))}.`)}function l(m,h){const e=Math.max(...m.map(D=>D.mostGpus));const d=h.filter(({gpusNeeded:D=Infinity})=>D<=e).map(({name:D})=>D);if(d.length===
0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,$.KE)(d)}.`;return(0,M.z3)("tests-lost",g,{hint:"Run all shards on run\
ners with equally many GPUs."})}function S(m,h){return f(m)??C(m)??i(m)??l(m,h)}var p=t(7162);;async function a(m,h,e){const d=new Map;const g=[];for(const D of(0,O.Am)(h)){let U=false;for(const y of(await(0,
p.I)(m,D)).filter(W=>W!==e)){const[W,j]=[v().relative(m,y),await(0,E.t)(y)];if(!(j instanceof T.HR)&&j.isMerged&&y!==v().resolve(m,D)){continue}U=true;if(j instanceof T.HR)g.push((0,M.z3)("bad-report",
j.about(W)));else d.set(y,{...j,file:W})}if(!U){g.push((0,M.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,$.TL)(D)}, so nothing shows that tests ran.`))}}return{reports:[...d.values()],
problems:g}}function u(m){const h=m.flatMap(({shard:e,warnings:d})=>d.map(g=>({...g,shard:e})));return[...(0,O.$z)(h,({message:e})=>e).values()].flatMap(([e,...d])=>{if(!e)return[];const g=(0,O.Am)([e,
...d].map(({shard:U})=>U.index)).sort((U,y)=>U-y);const D=`${g.length>1?"Shards":"Shard"} ${(0,$.KE)(g.map(String),8)}: `;return(0,M.$e)(e.code,(e.shard.count>1?D:"")+e.message)})}async function P(m,h,e){
const{reports:d,problems:g}=await a(m,h,e);const D=_(d);const U=S(d,D);const y=d.flatMap(({file:W,errors:j})=>j.map(z=>(0,M.z3)("bad-build",`${W}: ${z}`)));return{reports:d,results:D,diagnostics:[...g,
...U?[U]:[],...y,...u(d)]}}function A(m){return m.reduce((h,{gpus:e,seconds:d})=>h+e*d,0)}var w=t(4254);var B=t(3840);var G=t(4173);var H=t(3866);var k=t(4857);;async function Y(m,h){const e=await(0,k.
commitOf)(m);if(e instanceof T.HR)return[(0,G.QN)(e)];const d=h.filter(({provenance:U})=>e&&![e,""].includes(U.commit));if(d.length===0)return[];const g=d.map(({file:U,provenance:y})=>`${U} is of ${y.
commit.slice(0,12)}`);const D=`This checkout is at commit ${e.slice(0,12)}, but ${(0,$.KE)(g,5)}.`;return[(0,M.z3)("bad-report",D,{hint:"Run the tests again, or check out the commit that was tested."})]}
function Z(m){const h=Math.max(...m.map(({seconds:d})=>d));const e=A(m);return[...(0,O.Am)(m.map(({provenance:d})=>`Tested: ${(0,G.q0)(d)}.`)),`The longest shard took ${(0,$.p0)(h)}.${e>0?` GPU time u\
sed: ${(0,$.p0)(e)}.`:""}`]}function b(m,{reports:h,results:e},d){return{...m,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...h.map(({gpus:g})=>g)),mostGpus:Math.max(...h.map(({mostGpus:g})=>g)),
seconds:h.reduce((g,{seconds:D})=>g+D,0),errors:d.filter(({severity:g})=>g==="error").map(({message:g})=>g),warnings:d.filter(({severity:g})=>g==="warning"),results:e}}async function Q(m){if(!m)return[];
const h=await(0,B.AB)(m);return h instanceof T.HR?[]:(await(0,B.ne)(m,!h.isMerged))?.findings??[]}async function X({root:m,cwd:h,settings:e}){const d=e["junit-file"]&&v().resolve(h,e["junit-file"]);const g=async N=>({
report:(0,R.EI)({diagnostics:[...N,...await Q(d)]})});let D=e.reports;if(D.length===0){const N=await(0,H.w)(h,e);if(N instanceof T.HR)return g(N.findings);D=[v().relative(h,v().join(N.folder,"junit"))]}
const U=await P(h,D,d);const{reports:y,results:W}=U;const[j]=y;if(!j)return g(U.diagnostics);const z=[...U.diagnostics,...await Y(m,y)];const F=(0,R.kg)([(0,I.Lc)(`Tests of ${(0,$.hS)(y.length,"shard")}`,
W),(0,R.EI)({diagnostics:z,notes:Z(y)})]);if(!d)return{report:F};const J=(0,w.U)(d,b(j,U,z));return J?{report:(0,R.kg)([F,(0,R.EI)({diagnostics:[J]})])}:{report:(0,R.kg)([F,(0,R.EI)({notes:[`JUnit rep\
ort: ${d}`]})]),junitFile:d}}}),5828:(function(x,K,t){t.d(K,{Lc:function(){return C}});var L=t(968);var v=t(8406);var O=t(2869);var M=t(5324);var T=t(8850);const $=10;const R=3;const I=500;function E(i,l){
return i.filter(S=>S.outcome===l)}function s({name:i,reason:l,output:S,place:p,command:a,failedAttempts:u}){const P=u.length>0?` ${u.length+1} times`:"";const A=`${(0,M.ml)(i,I)} failed${P}: ${l.replace(
/\.$/,"")}.`;return(0,O.z3)("test-failed",A,{...p,test:i,output:(0,v.pJ)(S),command:a})}function r(i){return[...(0,L.$z)(i,l=>l.cause??l).values()].flatMap(l=>{const[S,...p]=l;if(!S||l.length<R)return l.
map(s);const a=(0,M.KE)(p.map(({name:u})=>(0,M.ml)(u,I)),5);return{...s(S),hint:`${p.length} more tests failed in the same way: ${a}.`}})}function c({name:i,place:l,failedAttempts:S}){const{reason:p="",
output:a=""}=S[0]??{};const u=`${i} passed only at attempt ${S.length+1}. At first it failed: ${p}.`;return(0,O.$e)("test-flaky",u,{...l,test:i,output:(0,v.pJ)(a)})}function o(i){if(i.length===0)return[];
const l=i.toSorted((p,a)=>a.seconds-p.seconds);const S=(0,M.KE)(l.map(({name:p,reason:a})=>`${p} (${a})`));return[(0,O.z3)("tests-lost",`There is no result for ${(0,M.hS)(i.length,"test")}: ${S}.`)]}const _="\
Skipped tests";function n(i){const l=(a,u)=>({title:a,columns:["Test","Why"],rows:E(i,u).map(({name:P,reason:A})=>[P,A])});const S=i.filter(v.s8).map(({name:a,failedAttempts:u})=>[a,String(u.length+1)]);
const p=i.filter(({outcome:a,seconds:u})=>a!=="skipped"&&u>0).sort((a,u)=>u.seconds-a.seconds).slice(0,$).map(({name:a,seconds:u})=>[a,u.toFixed(2)]);return[l("Failed tests","failed"),{title:"Flaky te\
sts",columns:["Test","Attempts"],rows:S},{title:"Slowest tests",columns:["Test","Seconds"],rows:p},l(_,"skipped")].filter(({rows:a})=>a.length>0)}function f(i){const l=p=>E(i,p).length;const S=i.filter(
v.s8).length;return[`${l("passed")} passed${S>0?` (${S} of them flaky)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("lost")>0?[`${l("lost")} without a result`]:[]].join(", ")}function C(i,l){
return(0,T.EI)({diagnostics:[...o(E(l,"lost")),...r(E(l,"failed")),...l.filter(v.s8).map(c)],notes:[`${i}: ${f(l)}.`],listings:n(l)})}}),4173:(function(x,K,t){t.d(K,{Jj:function(){return i},QN:function(){
return n},b$:function(){return f},q0:function(){return S},wm:function(){return l}});var L=t(3024);var v=t.n(L);var O=t(6760);var M=t.n(O);var T=t(968);var $=t(5481);var R=t(2869);var I=t(3342);var E=t(
4857);var s=t(3589);var r=t(1650);const c={bytes:1024*1024,files:2e3};const o={commit:"",changes:"",files:"",diagnostics:[]};function _(p,a){const u=a.map(P=>{const A=M().resolve(p,P);const w=r.aq.isFile(
A)?(0,r.CD)(()=>v().statSync(A)):void 0;if(!w)return"";const B=w.size<=c.bytes&&a.length<=c.files;const G=B?(0,r.CD)(()=>v().readFileSync(A)):void 0;return`${P} ${G?(0,s.o)(G,16):`${w.size} ${w.mtimeMs}`}\

`});return(0,s.o)(u.join(""),16)}function n(p){return(0,R.$e)("bad-report",p.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function f(p,a){
const u=B=>({...o,diagnostics:[n(B)]});const P=await(0,E.commitOf)(p);if(P instanceof I.HR)return u(P);if(P==="")return o;const A=a.map(B=>M().relative(p,B)).filter(B=>B&&!(0,r.dr)(B));const w=await(0,
E.uncommittedIn)(p,A);if(w instanceof I.HR)return u(w);return{commit:P,changes:w.diff.length>0?(0,s.o)(w.diff,16):"",files:_(p,w.untracked),diagnostics:[]}}function C({tests:p},a){const u=p.flatMap(({
command:P=[],properties:{WORKING_DIRECTORY:A=""}})=>P.filter(w=>!w.startsWith("-")).map(w=>M().resolve(a,A,w)));return _(a,(0,T.Am)(u).sort())}function i({commit:p,changes:a,files:u},P,A,{forTests:w,filterText:B},G){
const H=[...(0,$.x)(P,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:p,changes:a,files:p?u:C(A,P),configuration:A.configuration,options:(0,s.o)(JSON.stringify([H,w,G]),16),
filters:B}}function l(p,a){const u=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",a.commit?"was made with other untracked files":"was made with other test programs"]];return u.find(([P])=>p[P]!==a[P])?.[1]}function S({
commit:p,changes:a,configuration:u,options:P,filters:A}){const w=P?"no filter":"filters that were not recorded";return[(p?`commit ${p.slice(0,12)}`:"an unknown commit")+(a&&" with uncommitted changes"),
...u?[`configuration ${u}`]:[],A?`the tests that ${A} selects`:w].join(", ")}}),4884:(function(x,K,t){t.d(K,{KY:function(){return R},bk:function(){return E},us:function(){return $}});var L=t(8522);var v=t.
n(L);var O=t(5324);var M=t(3589);const T=256*1024*1024;function $(s){return(0,M.o)(JSON.stringify(s),16)}function R(s){return(0,L.deflateRawSync)(JSON.stringify(s)).toString("base64")}function I(s){try{
const r=(0,L.inflateRawSync)(Buffer.from(s,"base64"),{maxOutputLength:T});return new Map(JSON.parse(r.toString()))}catch{return void 0}}function E(s,r){const[c,o]=[I(s.packedSplit),I(r.packedSplit)];if(!c||
!o)return"";const _=[...c.keys(),...o.keys()].find(C=>c.has(C)!==o.has(C));if(_!==void 0){const[C,i]=c.has(_)?[s,r]:[r,s];return`${C.file} knows the test ${(0,O.TL)(_)}, and ${i.file} does not.`}const[
n,f]=[...c].find(([C,i])=>o.get(C)!==i)??[];return n===void 0?"":`${s.file} has the test ${(0,O.TL)(n)} in shard ${String(f)}, and ${r.file} has it in shard ${String(o.get(n))}.`}}),4857:(function(x,K,t){
t.r(K);t.d(K,{commitOf:function(){return R},hasStagedChanges:function(){return E},uncommittedIn:function(){return I}});var L=t(6760);var v=t.n(L);var O=t(3342);var M=t(1650);var T=t(9784);async function $(s,r){
const c=[`--git-dir=${v().join(s,".git")}`,`--work-tree=${s}`];const{status:o,stdout:_,stderr:n}=await(0,T.e)("git",[...c,...r],{cwd:s});if(o===0||o===1&&n==="")return _;return new O.HR(n.trim().split(
"\n",1).join("").replace(/\.$/,"")||"git failed")}async function R(s){if(!M.aq.exists(v().join(s,".git")))return"";const r=await $(s,["rev-parse","--verify","--quiet","HEAD"]);return r instanceof O.HR?
r:r.toString().trim()}async function I(s,r){const c=["--",".",...r.map(n=>`:(exclude,literal)${(0,M.sq)(n)}`)];const[o,_]=await Promise.all([$(s,["diff-index","--patch","--full-index","--submodule=dif\
f","HEAD",...c]),$(s,["ls-files","--others","--exclude-standard","-z",...c])]);if(o instanceof O.HR)return o;if(_ instanceof O.HR)return _;return{diff:o,untracked:_.toString().split("\0").filter(Boolean)}}
async function E(s){const r=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,T.e)("git",r,{cwd:s,variables:process.env})).status===1}}),3059:(function(x,K,t){t.d(K,{Pf:function(){return o},
RY:function(){return c},mK:function(){return E}});var L=t(1421);var v=t.n(L);var O=t(8500);var M=t.n(O);var T=t(546);var $=t.n(T);var R=t(1650);var I=t(7321);const E=process.platform!=="win32";const s=2e3;
function r({code:_,message:n}){return{status:void 0,startError:_??n}}class c{exit;process;hasEnded=false;constructor(n,f,C){const{cwd:i,variables:l,stdio:S,isForeground:p}=C;try{const a=$()(n,f,{cwd:i,
env:l,stdio:S,detached:E&&!p});this.process=a;this.exit=new Promise(u=>{a.on("error",P=>{u(r(P))});a.on("exit",(P,A)=>{u(A?{status:void 0,signal:A}:{status:P??1})})})}catch(a){if(!(0,R.Or)(a))throw a;
this.exit=Promise.resolve(r(a))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){
this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(E&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(E?s:0);while(this.isRunning()&&
Date.now()<n)await(0,O.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!E)(0,L.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,I.Ap)(this.pid);
this.signalGroup("SIGKILL");for(const f of n)(0,R.CD)(()=>process.kill(f,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:f}=this;if(f===void 0)
return false;return(0,R.CD)(()=>process.kill(E?-f:f,n))??false}}function o(_,n){for(const f of _)process.on(f,n);return()=>{for(const f of _)process.off(f,n)}}}),6906:(function(x,K,t){t.d(K,{Kp:function(){
return _},wG:function(){return r},kX:function(){return c},g8:function(){return s},K7:function(){return o}});var L=t(6760);var v=t.n(L);var O=t(1650);var M=t(968);var T=t(2127);;const $=90;const R=4e6;
const I=(0,M.RZ)(()=>new T.D);async function E(n,f,{cwd:C,variables:i,seconds:l=$}){const S=new AbortController;const p=setTimeout(()=>{S.abort(`it did not answer within ${l} seconds`)},l*1e3);const a={
cwd:C,variables:i,stopSignal:S.signal,mostCharacters:R};const u=await I().capture(n,f,a);clearTimeout(p);return u};function s(n){return{platform:process.platform,cwd:n,variables:process.env,files:O.aq,
probe:(f,C,i)=>E(f,C,{cwd:n,variables:i})}}function r({platform:n}){return n==="win32"?v().win32:v().posix}function c({platform:n},f){return n==="win32"&&!/\.exe$/i.test(f)?`${f}.exe`:f}function o(n,f){
const C=r(n);return(n.variables.PATH??n.variables.Path??"").split(C.delimiter).filter(i=>C.isAbsolute(i)).map(i=>C.join(i,c(n,f))).find(i=>n.files.isProgram(i))}function _(n,f){const C=r(n);if(C.basename(
f)===f)return o(n,f);const i=C.resolve(n.cwd,f);return[i,c(n,i)].find(l=>n.files.isProgram(l))}}),7321:(function(x,K,t){t.d(K,{Ap:function(){return R},CN:function(){return I},Qn:function(){return T},Uj:function(){
return O},Wv:function(){return M},aj:function(){return $}});var L=t(968);var v=t(1650);function O(){return v.aq.list("/proc").map(Number).filter(Boolean)}function M(E){const s=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(v.aq.read(`/proc/${E}/stat`)??"");if(!s)return void 0;const[,r="",c,o,_]=s;return{pid:E,name:r,parent:Number(o),session:Number(_),isAlive:c!=="Z"}}function T(E,s){const r=v.aq.read(`/proc/${E}/en\
viron`)?.split("\0");return r?.find(c=>c.startsWith(`${s}=`))?.slice(s.length+1)}function $(E){return/^Max file locks +(\S+)/m.exec(v.aq.read(`/proc/${E}/limits`)??"")?.[1]}function R(E){const s=O().flatMap(
o=>M(o)??[]);const r=(0,L.$z)(s,({parent:o})=>o);const c=new Set(s.filter(({session:o})=>o===E));for(const{pid:o}of c)for(const _ of r.get(o)??[])c.add(_);return[...c].map(({pid:o})=>o)}function I(){const E=/^Cpus_allowed_list:(.*)/m.
exec(v.aq.read("/proc/self/status")??"")?.[1]??"";return[...E.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,s,r=s])=>Array.from({length:Number(r)-Number(s)+1},(c,o)=>Number(s)+o))}}),9784:(function(x,K,t){
t.d(K,{e:function(){return v}});var L=t(1260);async function v(O,M,{cwd:T,variables:$=process.env,input:R}={}){const I=[];const E=[];try{const s=await(0,L.m)(`"${O}"`,[...M],{cwd:T,env:$,input:R===void 0?
void 0:Buffer.from(R),silent:true,ignoreReturnCode:true,listeners:{stdout:r=>I.push(r),stderr:r=>E.push(r)}});return{status:s,stdout:Buffer.concat(I),stderr:Buffer.concat(E).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}}),2127:(function(x,K,t){t.d(K,{D:function(){return s},c:function(){return E}});var L=t(7598);var v=t.n(L);var O=t(7030);var M=t.n(O);var T=t(3059);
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
`;const R=1e3;function I(r){return{status:void 0,stdout:"",stderr:r}}function E(){return new Set(Object.keys(process.env).flatMap(r=>/^CMAKE_RIG_RUN_(\d+)$/.exec(r)?.[1]??[]))}class s{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:c=false}={}){this.mark=c?String((0,L.randomInt)(2**30,2**31)):"";if(T.mK){const o=["-c",$,"cmake-rig-watchdog",this.mark,String(process.pid)];const _=["pipe","ignore","ignore"];this.watchdog=
new T.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:_});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof O.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.
lingering)this.forgetIfEnded(o)},R).unref()}static async ofDaemons(){const c=new s({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${c.mark}:`;await c.runSystemProgram("prlimit",[
"--pid",String(process.pid),o])}return c}start(c,o,_){const n=this.mark?{..._.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:_.variables;const f=new T.RY(c,o,{..._,variables:n});if(f.pid!==void 0){this.
watchdog?.input?.write(`add ${f.pid}
`);void f.exit.then(()=>{this.lingering.add(f);this.forgetIfEnded(f)})}return f}capture(c,o,{cwd:_,variables:n,stopSignal:f,mostCharacters:C=Infinity}){if(f?.aborted)return Promise.resolve(I(String(f.
reason)));const i=this.start(c,o,{cwd:_,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(l=>{const S=u=>{i.kill();i.abandon();l(I(u))};const p=()=>{S(String(f?.reason))};const a=u=>new Promise(
P=>{let A="";u.setEncoding("utf8").on("data",w=>{A+=w;if(A.length>C)S("it does not stop printing")});u.on("close",()=>{P(A)})});f?.addEventListener("abort",p);void Promise.all([i.exit,...i.outputs.map(
a)]).then(([u,P="",A=""])=>{f?.removeEventListener("abort",p);if(u.startError)l(I(`it cannot be started (${u.startError})`));else if(u.signal)l(I(`it died of ${u.signal}`));else l({...u,stdout:P,stderr:A})})})}runSystemProgram(c,o){
const _=["-c",'command -p "$@"',"sh",c,...o];return this.capture("/bin/sh",_,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(c){if(c.isRunning())return;this.lingering.delete(c);this.watchdog?.input?.write(`remove ${String(c.pid)}
`)}}})};;
