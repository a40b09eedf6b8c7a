"use strict";exports.id=256;exports.ids=[256,656];exports.modules={8256:(function(G,U,r){r.r(U);r.d(U,{runStep:function(){return Ut}});var w=r(8161);var I=r.n(w);var D=r(6760);var R=r.n(D);var g=r(3360);var b=r(2869);
var l=r(3342);var j=r(8850);var S=r(1650);var B=r(6906);var T=r(8655);var k=r(7598);var E=r(968);var d=r(4903);var N=r(578);var v=r(351);;const P={runners:(0,d.uK)(v.Yj,"[]","JSON: a list of runs-on v\
alues, or of objects with runs-on and their own settings."),shards:(0,d.uK)((0,v.nd)({min:1,max:N.b.shards}),1,"How many jobs share the tests of each runner.")};const C={"check-runner":(0,d.uK)(v.Yj,"\
ubuntu-latest","Where the check and the result run."),...P,setup:(0,d.lq)(v.Yj,"A bash script to run before the environment is resolved."),build:(0,d.lq)(v.Yj,'A bash script that builds. By default, c\
make -C "$CMAKE_RIG_CACHE" and cmake --build.'),"min-gpus":(0,d.uK)((0,v.nd)({min:0}),1,"Fail a runner that has fewer GPUs, so that it cannot pass by testing nothing."),submodules:(0,d.uK)((0,v.Yq)(["\
false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,d.uK)(v.zM,false,"Whether to download Git LFS files."),"fetch-depth":(0,d.uK)((0,v.nd)({min:0}),1,"How many commits to fe\
tch. 0 fetches all."),"timeout-minutes":(0,d.uK)((0,v.nd)({min:1}),360,"The time limit of each build job and each test job."),"compiler-cache":(0,d.uK)(v.zM,false,"Compile with ccache, and keep its ca\
che between runs."),"allow-forks":(0,d.uK)(v.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,d.uK)((0,v.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that wa\
s not tested."),"action-repository":(0,d.lq)(v.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own repository."),"action-ref":(0,d.lq)(v.Yj,"The commit of cmake-rig to run there.")};
const F=null;var W=r(5324);var Y=r(395);var $=r(8376);var i=r(5552);var u=r(6092);;const h=(0,v.Pf)(i.yy["gpu-archs"].type,t=>{const e=(0,Y.r)(t);return e instanceof l.HR?e:t});const c={name:v.Yj,"cma\
ke-args":$.CH,setup:v.Yj,shards:C.shards.type,optional:v.zM,"gpu-archs":h,"gpus-per-test":i.yy["gpus-per-test"].type,"min-gpus":i.yy["min-gpus"].type,"ctest-args":i.yy["ctest-args"].type};const a=["ru\
ns-on","build-on","container","env",...Object.keys(c)];const p=["image","options","env","volumes","ports","credentials"];const m="must be a label, a list of labels, or a group with labels";function A(t){
return typeof t==="object"&&t!==null&&!Array.isArray(t)}function M(t){return typeof t==="string"||typeof t==="number"||typeof t==="boolean"?String(t):void 0}function x(t){const e=A(t)&&Object.keys(t).
every(o=>o==="group"||o==="labels");const n=(e?Object.values(t):[t]).flat();const s=o=>typeof o==="string"&&o.trim()!=="";return n.length>0&&n.every(s)?n:void 0}function L(t){const e={};for(const[n,s]of Object.
entries(c)){const o=t[n];if(o===void 0)continue;const f=n==="gpu-archs"&&Array.isArray(o)?o.join():M(o);const O=f===void 0?new l.HR("it must be one string"):s.parse(f);if(O instanceof l.HR)return new l.
HR(`${n}: ${O.reason}`,O.suggestion);e[n]=f??""}return e}function V(t={}){if(!A(t))return new l.HR('env must be an object, such as {"NCCL_DEBUG": "WARN"}');const e=Object.keys(t).find(n=>!u.nN.test(n)||
(0,u.Bs)(n)||M(t[n])===void 0);if(e!==void 0){return new l.HR(`env: ${(0,W.TL)(e)} is not a variable that can be set, or its value is not text`)}return Object.fromEntries(Object.entries(t).map(([n,s])=>[
n,M(s)??""]))}function J(t=""){if(typeof t==="string")return t?{image:t}:void 0;const e=Object.keys(A(t)?t:{}).find(n=>!p.includes(n));if(e!==void 0)return(0,l.a)(e,p);return A(t)&&t.image?t:new l.HR(
"container must be an image, or an object that has one")}function mt(t,e,n,s){const o=Object.keys(t).find(Q=>!a.includes(Q));if(o!==void 0)return(0,l.a)(o,a);const{"runs-on":f,"build-on":O}=t;if(!x(f))
return new l.HR(`runs-on ${m}`);if(O!==void 0&&!x(O))return new l.HR(`build-on ${m}`);const[y,K,H]=[L(t),V(t.env),J(t.container)];if(y instanceof l.HR)return y;if(K instanceof l.HR)return K;if(H instanceof
l.HR)return H;if(O!==void 0&&!y["gpu-archs"]&&!s.knowsArchs){return new l.HR("build-on needs gpu-archs, as the machine that builds has no GPU to detect")}const X=Number(y.shards??s.shards);return{number:e,
name:n,runsOn:f,buildOn:O,container:H,env:K,shards:X,isOptional:v.zM.parse(y.optional??"")===true,settings:y}}function gt(t,e){let n;try{n=JSON.parse(t)}catch(o){return new l.HR(`it is not valid JSON,\
 such as ["gpu-runner"] (${o.message})`)}if(!Array.isArray(n))return new l.HR('it must be a JSON list, such as ["gpu-runner"]');const s=[];for(const[o,f]of n.entries()){const O=A(f)&&!x(f)?f:{"runs-on":f};
const y=M(O.name)??x(O["runs-on"])?.join(", ");const K=mt(O,o+1,y??"",e);if(K instanceof l.HR){return new l.HR(`in item ${o+1}${y?` (${y})`:""}, ${K.reason}`,K.suggestion)}s.push(K)}return s};function Ot(t){
return Object.fromEntries(Object.entries(JSON.parse(t)).map(([e,n])=>[e,M(n)??""]))}function st(t){return new l.g7([(0,b.z3)("bad-usage",t.about("runners"))])}function Et(t){const{values:e,problems:n}=(0,
d.Tt)(C,f=>t[f],f=>`Input ${f}`);if(n.length>0)return new l.g7(n);const s=Boolean(t["gpu-archs"])||t["gpu-vendor"]==="none";const o=gt(e.runners,{shards:e.shards,knowsArchs:s});return o instanceof l.HR?
st(o):{inputs:t,values:e,runners:o}}function rt(t){return(0,k.createHash)("sha256").update(JSON.stringify(t)).digest("hex").slice(0,12)}function vt(t){const e=Object.entries(t).filter(([n])=>!["allow-\
forks","base"].includes(n));return`cmake-rig-${rt(e.sort(([n],[s])=>(0,E.n6)(n,s)))}`};const $t="A maintainer can read the change, and then push its commit to a branch of this repository, or run it wi\
th allow-forks. If a merge queue tests it, set untested-forks to pass.";function ot({values:t,runners:e}){if(e.length===0)return void 0;const{GITHUB_EVENT_PATH:n="",GITHUB_EVENT_NAME:s,GITHUB_REPOSITORY:o}=process.
env;const{pull_request:f,workflow_run:O}=JSON.parse(S.aq.read(n)||"{}");const y=Boolean(f??O)&&(f?.head?.repo??O?.head_repository)?.full_name!==o;const K=y&&t["untested-forks"]==="pass"?b.lm:b.z3;if(s===
"pull_request_target"){const H="The tests were not run, as under pull_request_target the checkout does not have the change.";return K("not-tested",H,{hint:"Run them in a workflow that starts on pull_r\
equest."})}if(!y||t["allow-forks"])return void 0;return K("not-tested","The tests were not run, as the code comes from a fork.",{hint:$t})};const it=256;const yt=/(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;
function at({number:t,name:e,runsOn:n,container:s,settings:o,isOptional:f}){const O=o["cmake-args"]??"";return{name:e,"runs-on":n,container:s??"","cmake-args":O,optional:f,runner:t,compiles:true}}function bt(t){
const e=t.reduce((n,{shards:s})=>n+s,0);if(e>it){return new l.HR(`they have ${e} shards in all, which is more than GitHub's limit of ${it} jobs`)}return t.flatMap(n=>{const{name:s,shards:o,buildOn:f}=n;
return Array.from({length:o},(O,y)=>({...at(n),name:`${s}, shard ${y+1} of ${o}`,shard:y+1,shards:o,compiles:f===void 0}))})}function jt(t){return t.filter(({buildOn:e})=>e!==void 0).map(e=>{const n=M(
e.container?.options)?.replace(yt,"").trim()||void 0;return{...at(e),"runs-on":e.buildOn,container:e.container?{...e.container,options:n}:""}})}function ut({container:t}){const e=t&&t.credentials;return A(
e)&&!e.password}function Rt(t){const{image:e,options:n,env:s,volumes:o=[],ports:f=[],credentials:O}=t.container||{};const y=(X,Q)=>[Q].flat().map(Bt=>`${X} ${JSON.stringify(String(Bt))}`);const K=Object.
entries(A(s)?s:{}).map(([X,Q])=>`${X}=${M(Q)??""}`);const H=[M(n)??"",...y("--env",K),...y("--volume",o),...y("--publish",f)];return{...t,container:{image:e,credentials:O,options:[...H,"--label cmake-\
rig"].join(" ").trim()}}}var q=r(656);var ct=r(5828);;const lt="This host cannot store artifacts. So each shard builds for itself, shards are balanced without timings, and the result goes by the jobs \
alone.";async function Tt(t,e){const n=await(0,q.S)(t,[`runner-${e.number}-*.xml`]);const s=[(0,b.z3)("tests-lost","No shard has left a report. See the logs of its jobs.")];const{diagnostics:o,listings:f}=(0,
ct.L)(e.name,n.results);const O=[...n.reports.length>0?n.diagnostics:s,...o];return{...n,runner:e,report:(0,j.EI)({diagnostics:O,listings:f})}}const ft=({report:t})=>t.diagnostics.some(b.bJ);function At({
runner:t,report:e}){return e.diagnostics.map(n=>({...n,severity:t.isOptional&&(0,b.bJ)(n)?"warning":n.severity,message:`${t.name}: ${n.message}`}))}function Mt(t){const e=t.map(n=>[n.runner.name,ft(n)?
`failed${n.runner.isOptional?" (optional)":""}`:"passed",(0,ct.s)(n.results),(0,W.p0)(Math.max(0,...n.reports.map(({seconds:s})=>s))),(0,W.p0)((0,q.B)(n.reports))]);return{title:"Runners",columns:["Ru\
nner","Result","Tests","Longest shard","GPU time"],rows:e}}function It(t){const e=t.flatMap(({runner:n,report:s})=>s.listings.map(o=>({runner:n,...o})));return[...(0,E.$z)(e,({title:n})=>n)].filter(([
n])=>n!=="Skipped tests").map(([n,s])=>({title:n,columns:["Runner",...s[0]?.columns??[]],rows:s.flatMap(({runner:o,rows:f})=>f.map(O=>[o.name,...O]))}))}function St(t){const e=(0,E.$z)(t.flatMap(({results:s})=>s),
({name:s})=>s);const n=[...e].filter(([,s])=>s.every(({outcome:o})=>o==="skipped")).map(([s,o])=>[s,(0,E.Am)(o.map(({reason:f})=>f)).join("; ")]);return n.length>0?[{title:"Tests that ran on no runner",
columns:["Test","Why"],rows:n}]:[]}function dt(t){const e=Object.entries(t).filter(([,s])=>s?.result!=="success"&&s?.result!=="skipped");const n=Object.entries(t).some(([s,o])=>s.startsWith("test")&&o?.
result!=="skipped");if(e.length===0&&!n)return[(0,b.z3)("not-tested","No test job was started.")];return e.map(([s,o])=>(0,b.z3)("not-tested",`A ${s} job ended with "${o?.result??""}". See its log.`))}
async function Pt(t,e,n){const s=(...y)=>(0,j.EI)({diagnostics:y});if(e.check?.result!=="success"){return s((0,b.z3)("not-tested","The check did not pass. See its summary."))}if(t.runners.length===0){
return(0,j.EI)({notes:["The check passed. There are no runners to test on."]})}const o=ot(t);if(o)return s(o);if(e.check.outputs?.["has-artifacts"]!=="true"){return s(...dt(e),(0,b.$e)("github-api",lt))}
const f=await Promise.all(t.runners.map(y=>Tt(n,y)));const O=(0,W.p0)((0,q.B)(f.flatMap(({reports:y})=>y)));return(0,j.kg)([s(...f.flatMap(At),...f.some(ft)?[]:dt(e)),(0,j.EI)({notes:[`Tested on ${(0,
W.hS)(f.length,"runner")}. GPU time used: ${O}.`],listings:[Mt(f),...It(f),...St(f)]})])}var tt=r(3273);;const nt="cmake-rig-timings";const ht="CMAKE_RIG_FOLDER";const et=".cmake-rig";const pt="archiv\
e/build.tar.gz";const Ct=["variables","options","library-path"];const Z=t=>R().join(process.env[ht]??"",t);function _(t,e=[]){return(0,tt.i)(n=>t[n]??"",e)}function z(...t){return t.length>0?(0,tt.Q)(
(0,j.EI)({diagnostics:t})):Promise.resolve(0)}async function wt(t){const e=Boolean(t.paths)||/^\s*(?:\[\s*\]\s*)?$/.test(t.runners??"");const n={tasks:"check","github-token":g.getInput("github-token")};
const s=await _({...t,...n},e?[]:["nothing-to-check"]);(0,T.v$)(nt);(0,T.hV)(nt,{"about.txt":"The JUnit reports of an earlier run, to balance shards by.\n"});return s}function Nt(t){const e=g.getInput(
"has-artifacts")==="true";const n=t.runners.map(o=>e?o:{...o,buildOn:void 0});const s=bt(n);if(s instanceof l.HR)return z(...st(s).findings);if(ot(t))return z();for(const[o,f]of Object.entries({build:jt(
n),test:s})){g.setOutput(o,JSON.stringify(f.filter(O=>!ut(O))));g.setOutput(`${o}-with-login`,JSON.stringify(f.filter(ut).map(Rt)))}return e||s.length===0?z():z((0,b.$e)("github-api",lt))}function xt(){
for(const t of S.aq.list(et)){if(t!=="dist")(0,T.v$)(R().join(et,t))}(0,T.hV)(et,{".gitignore":"*\n"})}function Ht(){const t=S.aq.read(R().join(I().homedir(),".gitconfig"))??"";(0,T.hV)(I().homedir(),
{".gitconfig":`${t}
[safe]
	directory = *
`})}function Dt({runners:t},{runner:e,shard:n,container:s},o){xt();if(s)Ht();const f={...t[e-1]?.env,[ht]:(0,T.DW)(),CMAKE_RIG_JOB:n?"test":"build"};for(const[O,y]of Object.entries(f))g.exportVariable(
O,y);g.setOutput("setup",o.setup??"");g.setOutput("cores",I().availableParallelism());return z()}async function Lt({values:t},e,n){if(t["compiler-cache"]&&e.compiles){if(!(0,B.K7)((0,B.g8)(process.cwd()),
"ccache")){return z((0,b.z3)("bad-environment","compiler-cache is on, but ccache is not on PATH.",{hint:"Install it in setup, or in the image."}))}for(const s of["C","CXX","CUDA","HIP"]){g.exportVariable(
`CMAKE_${s}_COMPILER_LAUNCHER`,"ccache")}g.exportVariable("CCACHE_DIR",R().join(I().homedir(),".cache","cmake-rig-ccache"));g.exportVariable("CCACHE_BASEDIR",process.cwd())}return _({...n,tasks:"env",
"min-gpus":e.shard?n["min-gpus"]:"0"})}function Kt({runner:t,shard:e=1,shards:n=1,compiles:s},o){const[f,O]=[Z("timings"),Z("report")];const y=S.aq.list(f).filter(H=>H.startsWith(`runner-${t}-`)).sort();
const K=`runner-${t}-shard-${e}.${rt(y.map(H=>S.aq.read(R().join(f,H))))}.xml`;for(const H of S.aq.list(O))if(H!==K)(0,T.nM)(R().join(O,H));return _({...o,...Object.fromEntries(Ct.map(H=>[H,""])),tasks:"\
test",shard:`${e}/${n}`,archive:s?"":Z(pt),timings:y.map(H=>R().join(f,H)).join("\n"),"junit-file":R().join(O,K),"rerun-failed":String(S.aq.exists(R().join(O,K)))})}function kt(t,e){const n=JSON.parse(
g.getInput("job"));const s={...e.inputs,...e.runners[n.runner-1]?.settings};if(t==="start")return Dt(e,n,s);if(t==="env")return Lt(e,n,s);return t==="pack"?_({...s,tasks:"pack",archive:Z(pt)}):Kt(n,s)}
async function Ut(t){const e=Ot(g.getInput("call"));if(t==="check"){g.setOutput("id",vt(e));return wt(e)}const n=Et(e);if(n instanceof l.HR)return z(...n.findings);if(t==="plan")return Nt(n);if(t!=="r\
esult")return kt(t,n);const s=await Pt(n,JSON.parse(g.getInput("needs")),R().resolve(nt));return(0,tt.Q)(s,({test:o})=>o===void 0)}}),5465:(function(G,U,r){r.d(U,{L:function(){return S},U:function(){return B}});
var w=r(6760);var I=r.n(w);var D=r(8211);var R=r(2869);var g=r(3342);var b=r(8850);var l=r(1650);var j=r(8655);function S(T){const k=(0,l.z3)(()=>{(0,j.hV)(I().dirname(T),{})});return k instanceof g.HR?
new g.g7([(0,R.z3)("write-failed",k.about("junit-file"))]):void 0}function B(T,k){const E=(0,l.z3)(()=>{(0,j.hV)(I().dirname(T),{[I().basename(T)]:(0,D.aW)(k)})});return E instanceof g.HR?(0,b.EI)({diagnostics:[
(0,R.z3)("write-failed",E.about("junit-file"))]}):(0,b.EI)({notes:[`JUnit report: ${T}`]})}}),656:(function(G,U,r){r.d(U,{S:function(){return F},B:function(){return W},mergeReports:function(){return $}});
var w=r(6760);var I=r.n(w);var D=r(968);var R=r(8211);var g=r(5324);var b=r(415);;const l={skipped:0,passed:1,lost:3,failed:4};function j(i){return i.reduce((u,h)=>Math.max(u,(0,b.s8)(h)?2:l[h.outcome]),
0)}function S(i){const u=new Map;for(const{results:h}of i){for(const[c,a]of(0,b.nG)(h)){const p=u.get(c);if(!p||j(a)>j(p))u.set(c,a)}}return[...u.values()].flat()}function B(i){const u=[...(0,D.$z)(i,
({split:p,shard:m})=>`${p} ${m.count}`).values()];if(u.length>1){const p=u.map(m=>(0,g.KE)(m.map(({file:A})=>A),3));return`The reports come from ${u.length} different splits, so some tests may have ru\
n in no shard: ${(0,g.KE)(p.map(m=>`(${m})`),5)}.`}const h=i[0]?.shard.count??0;const c=new Set(i.map(({shard:p})=>p.index));const a=Array.from({length:h},(p,m)=>m+1).filter(p=>!c.has(p));if(a.length===
0)return void 0;return`The run has ${(0,g.hS)(h,"shard")}, but there is no report of shard ${(0,g.KE)(a.map(String))}.`}var T=r(3401);var k=r(2869);var E=r(3342);var d=r(8850);var N=r(5828);var v=r(5465);
;const P="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function C(i,u,h){const c=[];const a=u.flatMap(m=>{const A=(0,T.I)(
i,m).filter(M=>M!==h);if(A.length===0){c.push((0,k.z3)("tests-lost",`There is no JUnit report at ${(0,g.TL)(m)}, so nothing shows that tests ran.`))}return A});const p=[];for(const m of(0,D.Am)(a)){const[
A,M]=[I().relative(i,m),await(0,R.ts)(m)];if(M instanceof E.HR)c.push((0,k.z3)("bad-report",M.about(A)));else p.push({...M,file:A})}return{reports:p,problems:c}}async function F(i,u,h){const{reports:c,
problems:a}=await C(i,u,h);const p=B(c);const m=(0,D.Am)(c.map(({split:M})=>M)).length>1?P:void 0;const A=[...a,...p?[(0,k.z3)("tests-lost",p,{hint:m})]:[],...c.flatMap(({file:M,errors:x})=>x.map(L=>(0,
k.z3)("bad-build",`${M}: ${L}`)))];return{reports:c,results:S(c),diagnostics:A}}function W(i){return i.reduce((u,{gpus:h,seconds:c})=>u+h*c,0)}function Y(i){const u=Math.max(...i.map(({seconds:c})=>c));
const h=W(i);return`The longest shard took ${(0,g.p0)(u)}.${h>0?` GPU time used: ${(0,g.p0)(h)}.`:""}`}async function $({cwd:i,settings:u}){const h=u.reports.length>0?u.reports:[I().join(u["build-dir"],
"junit")];const c=u["junit-file"]&&I().resolve(i,u["junit-file"]);const{reports:a,results:p,diagnostics:m}=await F(i,h,c);const[A]=a;if(!A)return{report:(0,d.EI)({diagnostics:m})};const M={split:A.split,
shard:{index:1,count:1},gpus:Math.max(...a.map(({gpus:L})=>L)),seconds:a.reduce((L,{seconds:V})=>L+V,0),errors:m.map(({message:L})=>L),results:p};const x=[(0,N.L)(`Tests of ${(0,g.hS)(a.length,"shard")}`,
p),(0,d.EI)({diagnostics:m,notes:[Y(a)]}),...c?[(0,v.U)(c,M)]:[]];return{report:(0,d.kg)(x),junitFile:c}}}),8211:(function(G,U,r){r.d(U,{aW:function(){return P},fK:function(){return W},ts:function(){return Y},
Az:function(){return N}});var w=r(3342);var I=r(578);var D=r(2560);var R=r.n(D);var g=r(1650);;const b=2e5;class l extends Error{}async function j($,i,u){const h=[];const c=R().parser(true);c.onopentag=
({name:a,attributes:p})=>{if(h.length===0&&!i.includes(a))return;const m={name:a,attributes:p,children:[],text:""};h.at(-1)?.children.push(m);h.push(m)};c.onclosetag=()=>{const a=h.pop();if(a&&h.length===
0)u(a)};c.ontext=c.oncdata=a=>{const p=h.at(-1);if(p)p.text=(p.text+a).slice(-b)};c.onerror=({message:a})=>{throw new l(`it is not XML, or is cut short (${a.split("\n",1).join("")}, line ${c.line+1})`)};
try{for await(const a of(0,g.w7)($))c.write(a);c.close();return void 0}catch(a){if(a instanceof l||(0,g.Or)(a))return new w.HR(a.message);throw a}}function S($,i){return $?.children.find(u=>u.name===i)}
function B($){return $.replace(/[&<>"]/g,i=>`&#${i.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function T($){return Object.entries($).map(([i,u])=>u===void 0?"":` ${i}\
="${B(String(u))}"`).join("")};const k="cmake-rig.";const E={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const d=["flakyFailure","rerunFailure"];function N({index:$,count:i}){return`\
shard-${$}-of-${i}`}function v({name:$,outcome:i,reason:u,seconds:h,output:c,place:a,failedAttempts:p}){const m=J=>`<system-out>${B(J)}</system-out>`;const A=i==="passed"?"flakyFailure":"rerunFailure";
const M=J=>`<${A}${T({message:J.reason,time:J.seconds})}>${m(J.output)}</${A}>`;const x=E[i];const L=[...x?[`<${x}${T({message:u})}/>`]:[],...p.map(M),m(c)];const V=T({name:$,classname:$,time:Number(h.
toFixed(3)),file:a?.file,line:a?.line});return`  <testcase${V}>
${L.map(J=>`    ${J}
`).join("")}  </testcase>
`}function P({split:$,shard:i,gpus:u,seconds:h,errors:c,results:a}){const p=x=>a.filter(L=>L.outcome===x).length;const m=T({name:N(i),tests:a.length,failures:p("failed"),errors:p("lost"),skipped:p("sk\
ipped"),time:a.reduce((x,L)=>x+L.seconds,0).toFixed(3)});const A={split:$,shard:i.index,shards:i.count,tests:a.length,gpus:u,seconds:h.toFixed(3)};const M=[...Object.entries(A),...c.map(x=>["error",x])].
map(([x,L])=>`    <property${T({name:k+x,value:L})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${m}>
  <properties>
${M.join("")}  </properties>
${a.map(v).join("")}</testsuite>
`}function C($,i){const u=Number($.attributes.time);return{reason:i?.attributes.message??"",seconds:Number.isFinite(u)?u:0,output:S($,"system-out")?.text??""}}function F($){const{name:i="",status:u,file:h,
line:c}=$.attributes;const a=["failed","lost","skipped"].find(m=>S($,E[m]));const p=$.children.filter(m=>d.includes(m.name));return{...C($,a&&S($,E[a])),name:i,outcome:a??(u==="disabled"||u==="notrun"?
"skipped":"passed"),failedAttempts:p.map(m=>C(m,m)),place:h===void 0?void 0:{file:h,line:Number(c)||void 0}}}async function W($,i){const u=[];const h=await j($,["testcase","property"],c=>{if(c.name===
"testcase")i(F(c));else u.push(c.attributes)});return h??(c=>u.flatMap(a=>a.name===k+c?a.value??"":[]))}async function Y($){const i=[];const u=await W($,m=>i.push(m));if(u instanceof w.HR)return u;const h=m=>Number(
u(m)[0])||0;const[c,...a]=u("split");const p={index:h("shard"),count:h("shards")};if(!c||a.length>0||!(p.index>=1&&p.index<=p.count&&p.count<=I.b.shards)){return new w.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(i.length!==h("tests")){return new w.HR(`it has ${i.length} of its ${h("tests")} results, so it was changed after the run`)}return{split:c,shard:p,gpus:h(
"gpus"),seconds:h("seconds"),errors:u("error"),results:i}}}),3401:(function(G,U,r){r.d(U,{I:function(){return g}});var w=r(6760);var I=r.n(w);var D=r(3382);var R=r(1650);function g(b,l){const j=I().resolve(
b,l);if(R.aq.isFile(j))return[j];const S={absolute:true,dot:true,expandDirectories:false};const B=R.aq.isFolder(j)?(0,D.AZ)("**/*.xml",{...S,cwd:j}):(0,D.AZ)((0,R.sq)(l),{...S,cwd:b});return B.map(T=>I().
normalize(T)).sort()}}),415:(function(G,U,r){r.d(U,{C2:function(){return g},Mr:function(){return I},nG:function(){return R},pJ:function(){return b},s8:function(){return D}});var w=r(968);function I(l,j,S){
return{name:l,outcome:j,reason:S,seconds:0,output:"",failedAttempts:[]}}function D({outcome:l,failedAttempts:j}){return l==="passed"&&j.length>0}function R(l){return(0,w.$z)(l,({name:j})=>j)}function g(l,j){
return[...new Map([...R(l),...R(j)]).values()].flat()}function b(l){return l.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(G,U,r){r.d(U,{L:function(){return k},
s:function(){return T}});var w=r(415);var I=r(2869);var D=r(5324);var R=r(8850);const g=10;function b(E,d){return E.filter(N=>N.outcome===d)}function l({name:E,reason:d,output:N,place:v,failedAttempts:P}){
const C=P.length>0?` ${P.length+1} times`:"";const F=`${E} failed${C}: ${d.replace(/\.$/,"")}.`;return(0,I.z3)("test-failed",F,{...v,test:E,output:(0,w.pJ)(N)})}function j({name:E,place:d,failedAttempts:N}){
const{reason:v="",output:P=""}=N[0]??{};const C=`${E} passed only at attempt ${N.length+1}. At first it failed: ${v}.`;return(0,I.$e)("test-flaky",C,{...d,test:E,output:(0,w.pJ)(P)})}function S(E){if(E.
length===0)return[];const d=(0,D.KE)(E.map(({name:N,reason:v})=>`${N} (${v})`));return[(0,I.z3)("tests-lost",`There is no result for ${(0,D.hS)(E.length,"test")}: ${d}.`)]}function B(E){const d=(P,C)=>({
title:P,columns:["Test","Why"],rows:b(E,C).map(({name:F,reason:W})=>[F,W])});const N=E.filter(w.s8).map(({name:P,failedAttempts:C})=>[P,String(C.length+1)]);const v=E.filter(({outcome:P,seconds:C})=>P!==
"skipped"&&C>0).sort((P,C)=>C.seconds-P.seconds).slice(0,g).map(({name:P,seconds:C})=>[P,C.toFixed(2)]);return[d("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:N},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:v},d("Skipped tests","skipped")].filter(({rows:P})=>P.length>0)}function T(E){const d=v=>b(E,v).length;const N=E.filter(w.s8).length;return[`${d("passed")}\
 passed${N>0?` (${N} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a result`]:[]].join(", ")}function k(E,d){return(0,R.EI)({diagnostics:[
...S(b(d,"lost")),...b(d,"failed").map(l),...d.filter(w.s8).map(j)],notes:[`${E}: ${T(d)}.`],listings:B(d)})}})};;
