"use strict";exports.id=256;exports.ids=[256,656];exports.modules={8256:(function(Y,k,o){o.r(k);o.d(k,{runStep:function(){return Bt}});var N=o(8161);var I=o.n(N);var H=o(6760);var A=o.n(H);var g=o(3360);var j=o(2869);
var l=o(3342);var T=o(8850);var S=o(1650);var U=o(6906);var M=o(8655);var L=o(7598);var E=o(968);var h=o(4903);var w=o(578);var $=o(351);;const P={runners:(0,h.uK)($.Yj,"[]","JSON: a list of runs-on v\
alues, or of objects with runs-on and their own settings."),shards:(0,h.uK)((0,$.nd)({min:1,max:w.b.shards}),1,"How many jobs share the tests of each runner.")};const C={"check-runner":(0,h.uK)($.Yj,"\
ubuntu-latest","Where the check and the result run."),...P,setup:(0,h.lq)($.Yj,"A bash script to run before the environment is resolved."),build:(0,h.lq)($.Yj,'A bash script that builds. By default, c\
make -C "$CMAKE_RIG_CACHE" and cmake --build.'),"min-gpus":(0,h.uK)((0,$.nd)({min:0}),1,"Fail a runner that has fewer GPUs, so that it cannot pass by testing nothing."),submodules:(0,h.uK)((0,$.Yq)(["\
false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,h.uK)($.zM,false,"Whether to download Git LFS files."),"fetch-depth":(0,h.uK)((0,$.nd)({min:0}),1,"How many commits to fe\
tch. 0 fetches all."),"timeout-minutes":(0,h.uK)((0,$.nd)({min:1}),360,"The time limit of each build job and each test job."),"compiler-cache":(0,h.uK)($.zM,false,"Compile with ccache, and keep its ca\
che between runs."),"allow-forks":(0,h.uK)($.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,h.uK)((0,$.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that wa\
s not tested."),"action-repository":(0,h.lq)($.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own repository."),"action-ref":(0,h.lq)($.Yj,"The commit of cmake-rig to run there.")};
const J=null;var B=o(5324);var V=o(395);var y=o(8376);var a=o(5552);var i=o(6092);;const p=(0,$.Pf)(a.yy["gpu-archs"].type,t=>{const e=(0,V.r)(t);return e instanceof l.HR?e:t});const u={name:$.Yj,"cma\
ke-args":y.CH,setup:$.Yj,shards:C.shards.type,optional:$.zM,"gpu-archs":p,"gpus-per-test":a.yy["gpus-per-test"].type,"min-gpus":a.yy["min-gpus"].type,"ctest-args":a.yy["ctest-args"].type};const f=["ru\
ns-on","build-on","container","env",...Object.keys(u)];const m=["image","options","env","volumes","ports","credentials"];const c="must be a label, a list of labels, or a group with labels";function O(t){
return typeof t==="object"&&t!==null&&!Array.isArray(t)}function R(t){return typeof t==="string"||typeof t==="number"||typeof t==="boolean"?String(t):void 0}function W(t){const e=O(t)&&Object.keys(t).
every(r=>r==="group"||r==="labels");const n=(e?Object.values(t):[t]).flat();const s=r=>typeof r==="string"&&r.trim()!=="";return n.length>0&&n.every(s)?n:void 0}function x(t){const e={};for(const[n,s]of Object.
entries(u)){const r=t[n];if(r===void 0)continue;const d=n==="gpu-archs"&&Array.isArray(r)?r.join():R(r);const v=d===void 0?new l.HR("it must be one string"):s.parse(d);if(v instanceof l.HR)return new l.
HR(`${n}: ${v.reason}`,v.suggestion);e[n]=d??""}return e}function F(t={}){if(!O(t))return new l.HR('env must be an object, such as {"NCCL_DEBUG": "WARN"}');const e=Object.keys(t).find(n=>!i.nN.test(n)||
(0,i.Bs)(n)||R(t[n])===void 0);if(e!==void 0){return new l.HR(`env: ${(0,B.TL)(e)} is not a variable that can be set, or its value is not text`)}return Object.fromEntries(Object.entries(t).map(([n,s])=>[
n,R(s)??""]))}function z(t=""){if(typeof t==="string")return t?{image:t}:void 0;const e=Object.keys(O(t)?t:{}).find(s=>!m.includes(s));if(e!==void 0)return(0,l.a)(e,m);const n=s=>(O(s)?Object.values(s):
[s].flat()).every(r=>R(r)!==void 0);return O(t)&&t.image&&Object.values(t).every(n)?t:new l.HR("container must be an image, or an object that has one")}function mt(t,e,n,s){const r=Object.keys(t).find(
Q=>!f.includes(Q));if(r!==void 0)return(0,l.a)(r,f);const{"runs-on":d,"build-on":v}=t;if(!W(d))return new l.HR(`runs-on ${c}`);if(v!==void 0&&!W(v))return new l.HR(`build-on ${c}`);const[b,K,D]=[x(t),
F(t.env),z(t.container)];if(b instanceof l.HR)return b;if(K instanceof l.HR)return K;if(D instanceof l.HR)return D;if(v!==void 0&&!b["gpu-archs"]&&!s.knowsArchs){return new l.HR("build-on needs gpu-ar\
chs, as the machine that builds has no GPU to detect")}const X=Number(b.shards??s.shards);return{number:e,name:n,runsOn:d,buildOn:v,container:D,env:K,shards:X,isOptional:$.zM.parse(b.optional??"")===true,
settings:b}}function gt(t,e){let n;try{n=JSON.parse(t)}catch(r){return new l.HR(`it is not valid JSON, such as ["gpu-runner"] (${r.message})`)}if(!Array.isArray(n))return new l.HR('it must be a JSON l\
ist, such as ["gpu-runner"]');const s=[];for(const[r,d]of n.entries()){const v=O(d)&&!W(d)?d:{"runs-on":d};const b=R(v.name)??W(v["runs-on"])?.join(", ");const K=mt(v,r+1,b??"",e);if(K instanceof l.HR){
return new l.HR(`in item ${r+1}${b?` (${b})`:""}, ${K.reason}`,K.suggestion)}s.push(K)}return s};function Ot(t){return Object.fromEntries(Object.entries(JSON.parse(t)).map(([e,n])=>[e,R(n)??""]))}function et(t){
return new l.g7([(0,j.z3)("bad-usage",t.about("runners"))])}function vt(t){const{values:e,problems:n}=(0,h.Tt)(C,d=>t[d],d=>`Input ${d}`);if(n.length>0)return new l.g7(n);const s=Boolean(t["gpu-archs"])||
t["gpu-vendor"]==="none";const r=gt(e.runners,{shards:e.shards,knowsArchs:s});return r instanceof l.HR?et(r):{inputs:t,values:e,runners:r}}function st(t){return(0,L.createHash)("sha256").update(JSON.stringify(
t)).digest("hex").slice(0,12)}function Et(t){const e=Object.entries(t).filter(([n])=>!["allow-forks","base"].includes(n));return`cmake-rig-${st(e.sort(([n],[s])=>(0,E.n6)(n,s)))}`};const $t="A maintai\
ner can read the change, and then push its commit to a branch of this repository, or run it with allow-forks. If a merge queue tests it, set untested-forks to pass.";function ot({values:t,runners:e}){
if(e.length===0)return void 0;const{GITHUB_EVENT_PATH:n="",GITHUB_EVENT_NAME:s,GITHUB_REPOSITORY:r}=process.env;const{pull_request:d,workflow_run:v}=JSON.parse(S.aq.read(n)||"{}");const b=Boolean(d??v)&&
(d?.head?.repo??v?.head_repository)?.full_name!==r;const K=b&&t["untested-forks"]==="pass"?j.lm:j.z3;if(s==="pull_request_target"){const D="The tests were not run, as under pull_request_target the che\
ckout does not have the change.";return K("not-tested",D,{hint:"Run them in a workflow that starts on pull_request."})}if(!b||t["allow-forks"])return void 0;return K("not-tested","The tests were not r\
un, as the code comes from a fork.",{hint:$t})};const rt=256;const yt=/(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;function it({number:t,name:e,runsOn:n,container:s,
settings:r,isOptional:d}){const v=r["cmake-args"]??"";return{name:e,"runs-on":n,container:s??"","cmake-args":v,optional:d,runner:t,compiles:true}}function bt(t){const e=t.reduce((n,{shards:s})=>n+s,0);
if(e>rt){return new l.HR(`they have ${e} shards in all, which is more than GitHub's limit of ${rt} jobs`)}return t.flatMap(n=>{const{name:s,shards:r,buildOn:d}=n;return Array.from({length:r},(v,b)=>({
...it(n),name:`${s}, shard ${b+1} of ${r}`,shard:b+1,shards:r,compiles:d===void 0}))})}function jt(t){return t.filter(({buildOn:e})=>e!==void 0).map(e=>{const n=R(e.container?.options)?.replace(yt,"").
trim()||void 0;return{...it(e),"runs-on":e.buildOn,container:e.container?{...e.container,options:n}:""}})}function at({container:t}){const e=t&&t.credentials;return O(e)&&!e.password}function Tt(t){const{
image:e,options:n,env:s,volumes:r=[],ports:d=[],credentials:v}=t.container||{};const b=(X,Q)=>[Q].flat().map(Wt=>`${X} ${JSON.stringify(String(Wt))}`);const K=Object.entries(O(s)?s:{}).map(([X,Q])=>`${X}\
=${R(Q)??""}`);const D=[R(n)??"",...b("--env",K),...b("--volume",r),...b("--publish",d)];return{...t,container:{image:e,credentials:v,options:[...D,"--label cmake-rig"].join(" ").trim()}}}var _=o(656);
var ut=o(5828);;const ct="This host cannot store artifacts. So each shard builds for itself, shards are balanced without timings, and the result goes by the jobs alone.";async function Rt(t,e){const n=await(0,
_.S)(t,[`runner-${e.number}-*.xml`]);const s=[(0,j.z3)("tests-lost","No shard has left a report. See the logs of its jobs.")];const{diagnostics:r,listings:d}=(0,ut.L)(e.name,n.results);const v=[...n.reports.
length>0?n.diagnostics:s,...r];return{...n,runner:e,report:(0,T.EI)({diagnostics:v,listings:d})}}const lt=({report:t})=>t.diagnostics.some(j.bJ);function At({runner:t,report:e}){return e.diagnostics.map(
n=>({...n,severity:t.isOptional&&(0,j.bJ)(n)?"warning":n.severity,message:`${t.name}: ${n.message}`}))}function Mt(t){const e=t.map(n=>[n.runner.name,lt(n)?`failed${n.runner.isOptional?" (optional)":""}`:
"passed",(0,ut.s)(n.results),(0,B.p0)(Math.max(0,...n.reports.map(({seconds:s})=>s))),(0,B.p0)((0,_.B)(n.reports))]);return{title:"Runners",columns:["Runner","Result","Tests","Longest shard","GPU time"],
rows:e}}function It(t){const e=t.flatMap(({runner:n,report:s})=>s.listings.map(r=>({runner:n,...r})));return[...(0,E.$z)(e,({title:n})=>n)].filter(([n])=>n!=="Skipped tests").map(([n,s])=>({title:n,columns:[
"Runner",...s[0]?.columns??[]],rows:s.flatMap(({runner:r,rows:d})=>d.map(v=>[r.name,...v]))}))}function St(t){const e=(0,E.$z)(t.flatMap(({results:s})=>s),({name:s})=>s);const n=[...e].filter(([,s])=>s.
every(({outcome:r})=>r==="skipped")).map(([s,r])=>[s,(0,E.Am)(r.map(({reason:d})=>d)).join("; ")]);return n.length>0?[{title:"Tests that ran on no runner",columns:["Test","Why"],rows:n}]:[]}function ft(t){
const e=Object.entries(t).filter(([,s])=>s?.result!=="success"&&s?.result!=="skipped");const n=Object.entries(t).some(([s,r])=>s.startsWith("test")&&r?.result!=="skipped");if(e.length===0&&!n)return[(0,
j.z3)("not-tested","No test job was started.")];return e.map(([s,r])=>(0,j.z3)("not-tested",`A ${s} job ended with "${r?.result??""}". See its log.`))}async function Pt(t,e,n){const s=(...b)=>(0,T.EI)(
{diagnostics:b});if(e.check?.result!=="success"){return s((0,j.z3)("not-tested","The check did not pass. See its summary."))}if(t.runners.length===0){return(0,T.EI)({notes:["The check passed. There ar\
e no runners to test on."]})}const r=ot(t);if(r)return s(r);if(e.check.outputs?.["has-artifacts"]!=="true"){return s(...ft(e),(0,j.$e)("github-api",ct))}const d=await Promise.all(t.runners.map(b=>Rt(n,
b)));const v=(0,B.p0)((0,_.B)(d.flatMap(({reports:b})=>b)));return(0,T.kg)([s(...d.flatMap(At),...d.some(lt)?[]:ft(e)),(0,T.EI)({notes:[`Tested on ${(0,B.hS)(d.length,"runner")}. GPU time used: ${v}.`],
listings:[Mt(d),...It(d),...St(d)]})])}var dt=o(4433);var Ct=o(2892);;const tt="cmake-rig-timings";const ht="CMAKE_RIG_FOLDER";const nt=".cmake-rig";const pt="archive/build.tar.gz";const Nt=["variable\
s","options","library-path"];const Z=t=>A().join(process.env[ht]??"",t);function q(t,e=[]){return(0,Ct.i)(n=>t[n]??"",e)}function G(...t){return t.length>0?(0,dt.Q)((0,T.EI)({diagnostics:t})):Promise.
resolve(0)}async function wt(t){const e=Boolean(t.paths)||/^\s*(?:\[\s*\]\s*)?$/.test(t.runners??"");const n={tasks:"check","github-token":g.getInput("github-token")};const s=await q({...t,...n},e?[]:
["nothing-to-check"]);(0,M.v$)(tt);(0,M.hV)(tt,{"about.txt":"The JUnit reports of an earlier run, to balance shards by.\n"});return s}function xt(t){const e=g.getInput("has-artifacts")==="true";const n=t.
runners.map(r=>e?r:{...r,buildOn:void 0});const s=bt(n);if(s instanceof l.HR)return G(...et(s).findings);if(ot(t))return G();for(const[r,d]of Object.entries({build:jt(n),test:s})){g.setOutput(r,JSON.stringify(
d.filter(v=>!at(v))));g.setOutput(`${r}-with-login`,JSON.stringify(d.filter(at).map(Tt)))}return e||s.length===0?G():G((0,j.$e)("github-api",ct))}function Ht(){for(const t of S.aq.list(nt)){if(t!=="di\
st")(0,M.v$)(A().join(nt,t))}(0,M.hV)(nt,{".gitignore":"*\n"})}function Dt(){const t=S.aq.read(A().join(I().homedir(),".gitconfig"))??"";(0,M.hV)(I().homedir(),{".gitconfig":`${t}
[safe]
	directory = *
`})}function Kt({runners:t},{runner:e,shard:n,container:s},r){Ht();if(s)Dt();const d={...t[e-1]?.env,[ht]:(0,M.DW)(),CMAKE_RIG_JOB:n?"test":"build"};for(const[v,b]of Object.entries(d))g.exportVariable(
v,b);g.setOutput("setup",r.setup??"");g.setOutput("cores",I().availableParallelism());return G()}async function Lt({values:t},e,n){if(t["compiler-cache"]&&e.compiles){if(!(0,U.K7)((0,U.g8)(process.cwd()),
"ccache")){return G((0,j.z3)("bad-environment","compiler-cache is on, but ccache is not on PATH.",{hint:"Install it in setup, or in the image."}))}for(const s of["C","CXX","CUDA","HIP"]){g.exportVariable(
`CMAKE_${s}_COMPILER_LAUNCHER`,"ccache")}g.exportVariable("CCACHE_DIR",A().join(I().homedir(),".cache","cmake-rig-ccache"));g.exportVariable("CCACHE_BASEDIR",process.cwd())}return q({...n,tasks:"env",
"min-gpus":e.shard?n["min-gpus"]:"0"})}function kt({runner:t,shard:e=1,shards:n=1,compiles:s},r){const[d,v]=[Z("timings"),Z("report")];const b=S.aq.list(d).filter(D=>D.startsWith(`runner-${t}-`)).sort();
const K=`runner-${t}-shard-${e}.${st(b.map(D=>S.aq.read(A().join(d,D))))}.xml`;for(const D of S.aq.list(v))if(D!==K)(0,M.nM)(A().join(v,D));return q({...r,...Object.fromEntries(Nt.map(D=>[D,""])),tasks:"\
test",shard:`${e}/${n}`,archive:s?"":Z(pt),timings:b.map(D=>A().join(d,D)).join("\n"),"junit-file":A().join(v,K),"rerun-failed":String(S.aq.exists(A().join(v,K)))})}function Ut(t,e){const n=JSON.parse(
g.getInput("job"));const s={...e.inputs,...e.runners[n.runner-1]?.settings};if(t==="start")return Kt(e,n,s);if(t==="env")return Lt(e,n,s);return t==="pack"?q({...s,tasks:"pack",archive:Z(pt)}):kt(n,s)}
async function Bt(t){const e=Ot(g.getInput("call"));if(t==="check"){g.setOutput("id",Et(e));return wt(e)}const n=vt(e);if(n instanceof l.HR)return G(...n.findings);if(t==="plan")return xt(n);if(t!=="r\
esult")return Ut(t,n);const s=await Pt(n,JSON.parse(g.getInput("needs")),A().resolve(tt));return(0,dt.Q)(s,({test:r})=>r===void 0)}}),5465:(function(Y,k,o){o.d(k,{L:function(){return S},U:function(){return U}});
var N=o(6760);var I=o.n(N);var H=o(8211);var A=o(2869);var g=o(3342);var j=o(8850);var l=o(1650);var T=o(8655);function S(M){const L=(0,l.z3)(()=>{(0,T.hV)(I().dirname(M),{})});return L instanceof g.HR?
new g.g7([(0,A.z3)("write-failed",L.about("junit-file"))]):void 0}function U(M,L){const E=(0,l.z3)(()=>{(0,T.hV)(I().dirname(M),{[I().basename(M)]:(0,H.aW)(L)})});return E instanceof g.HR?(0,j.EI)({diagnostics:[
(0,A.z3)("write-failed",E.about("junit-file"))]}):(0,j.EI)({notes:[`JUnit report: ${M}`]})}}),656:(function(Y,k,o){o.d(k,{S:function(){return J},B:function(){return B},mergeReports:function(){return y}});
var N=o(6760);var I=o.n(N);var H=o(968);var A=o(8211);var g=o(5324);var j=o(415);;const l={skipped:0,passed:1,lost:3,failed:4};function T(a){return a.reduce((i,p)=>Math.max(i,(0,j.s8)(p)?2:l[p.outcome]),
0)}function S(a){const i=new Map;for(const{results:p}of a){for(const[u,f]of(0,j.nG)(p)){const m=i.get(u);if(!m||T(f)>T(m))i.set(u,f)}}return[...i.values()].flat()}function U(a){const i=[...(0,H.$z)(a.
filter(({commit:c})=>c),({commit:c})=>c)];if(i.length>1){const c=i.map(([O,R])=>`${R[0]?.file??""} is of ${O.slice(0,12)}`);return`The reports come from ${i.length} different commits, so some are left\
 from an earlier run: ${(0,g.KE)(c,5)}.`}const p=[...(0,H.$z)(a,({split:c,shard:O})=>`${c} ${O.count}`).values()];if(p.length>1){const c=p.map(O=>(0,g.KE)(O.map(({file:R})=>R),3));return`The reports c\
ome from ${p.length} different splits, so some tests may have run in no shard: ${(0,g.KE)(c.map(O=>`(${O})`),5)}.`}const u=a[0]?.shard.count??0;const f=new Set(a.map(({shard:c})=>c.index));const m=Array.
from({length:u},(c,O)=>O+1).filter(c=>!f.has(c));if(m.length===0)return void 0;return`The run has ${(0,g.hS)(u,"shard")}, but there is no report of shard ${(0,g.KE)(m.map(String))}.`}var M=o(3401);var L=o(
2869);var E=o(3342);var h=o(8850);var w=o(5828);var $=o(5465);;const P="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function C(a,i,p){
const u=[];const f=i.flatMap(c=>{const O=(0,M.I)(a,c).filter(R=>R!==p);if(O.length===0){u.push((0,L.z3)("tests-lost",`There is no JUnit report at ${(0,g.TL)(c)}, so nothing shows that tests ran.`))}return O});
const m=[];for(const c of(0,H.Am)(f)){const[O,R]=[I().relative(a,c),await(0,A.ts)(c)];if(R instanceof E.HR)u.push((0,L.z3)("bad-report",R.about(O)));else m.push({...R,file:O})}return{reports:m,problems:u}}
async function J(a,i,p){const{reports:u,problems:f}=await C(a,i,p);const m=U(u);const c=(0,H.Am)(u.map(({split:R})=>R)).length>1?P:void 0;const O=[...f,...m?[(0,L.z3)("tests-lost",m,{hint:c})]:[],...u.
flatMap(({file:R,errors:W})=>W.map(x=>(0,L.z3)("bad-build",`${R}: ${x}`)))];return{reports:u,results:S(u),diagnostics:O}}function B(a){return a.reduce((i,{gpus:p,seconds:u})=>i+p*u,0)}function V(a){const i=Math.
max(...a.map(({seconds:u})=>u));const p=B(a);return`The longest shard took ${(0,g.p0)(i)}.${p>0?` GPU time used: ${(0,g.p0)(p)}.`:""}`}async function y({cwd:a,settings:i}){const p=i.reports.length>0?i.
reports:[I().join(i["build-dir"],"junit")];const u=i["junit-file"]&&I().resolve(a,i["junit-file"]);const{reports:f,results:m,diagnostics:c}=await J(a,p,u);const[O]=f;if(!O)return{report:(0,h.EI)({diagnostics:c})};
const R={split:O.split,commit:O.commit,shard:{index:1,count:1},gpus:Math.max(...f.map(({gpus:x})=>x)),seconds:f.reduce((x,{seconds:F})=>x+F,0),errors:c.map(({message:x})=>x),results:m};const W=[(0,w.L)(
`Tests of ${(0,g.hS)(f.length,"shard")}`,m),(0,h.EI)({diagnostics:c,notes:[V(f)]}),...u?[(0,$.U)(u,R)]:[]];return{report:(0,h.kg)(W),junitFile:u}}}),8211:(function(Y,k,o){o.d(k,{aW:function(){return P},
fK:function(){return B},ts:function(){return V},Az:function(){return w}});var N=o(3342);var I=o(578);var H=o(2560);var A=o.n(H);var g=o(1650);;const j=2e5;class l extends Error{}async function T(y,a,i){
const p=[];const u=A().parser(true);u.onopentag=({name:f,attributes:m})=>{if(p.length===0&&!a.includes(f))return;const c={name:f,attributes:m,children:[],text:""};p.at(-1)?.children.push(c);p.push(c)};
u.onclosetag=()=>{const f=p.pop();if(f&&p.length===0)i(f)};u.ontext=u.oncdata=f=>{const m=p.at(-1);if(m)m.text=(m.text+f).slice(-j)};u.onerror=({message:f})=>{throw new l(`it is not XML in UTF-8, or i\
s cut short (${f.split("\n",1).join("")}, line ${u.line+1})`)};try{for await(const f of(0,g.w7)(y))u.write(f);u.close();return void 0}catch(f){if(f instanceof l||(0,g.Or)(f))return new N.HR(f.message);
throw f}}function S(y,a){return y?.children.find(i=>i.name===a)}function U(y){return y.replace(/[&<>"]/g,a=>`&#${a.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function M(y){
return Object.entries(y).map(([a,i])=>i===void 0?"":` ${a}="${U(String(i))}"`).join("")};const L="cmake-rig.";const E={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const h=["flakyFai\
lure","rerunFailure"];function w({index:y,count:a}){return`shard-${y}-of-${a}`}function $({name:y,outcome:a,reason:i,seconds:p,output:u,place:f,failedAttempts:m}){const c=z=>`<system-out>${U(z)}</syst\
em-out>`;const O=a==="passed"?"flakyFailure":"rerunFailure";const R=z=>`<${O}${M({message:z.reason,time:z.seconds})}>${c(z.output)}</${O}>`;const W=E[a];const x=[...W?[`<${W}${M({message:i})}/>`]:[],...m.
map(R),c(u)];const F=M({name:y,classname:y,time:Number(p.toFixed(3)),file:f?.file,line:f?.line});return`  <testcase${F}>
${x.map(z=>`    ${z}
`).join("")}  </testcase>
`}function P({split:y,commit:a,shard:i,gpus:p,seconds:u,errors:f,results:m}){const c=x=>m.filter(F=>F.outcome===x).length;const O=M({name:w(i),tests:m.length,failures:c("failed"),errors:c("lost"),skipped:c(
"skipped"),time:m.reduce((x,F)=>x+F.seconds,0).toFixed(3)});const R={split:y,commit:a,shard:i.index,shards:i.count,tests:m.length,gpus:p,seconds:u.toFixed(3)};const W=[...Object.entries(R),...f.map(x=>[
"error",x])].map(([x,F])=>`    <property${M({name:L+x,value:F})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${O}>
  <properties>
${W.join("")}  </properties>
${m.map($).join("")}</testsuite>
`}function C(y,a){const i=Number(y.attributes.time);return{reason:a?.attributes.message??"",seconds:Number.isFinite(i)?i:0,output:S(y,"system-out")?.text??""}}function J(y){const{name:a="",status:i,file:p,
line:u}=y.attributes;const f=["failed","lost","skipped"].find(c=>S(y,E[c]));const m=y.children.filter(c=>h.includes(c.name));return{...C(y,f&&S(y,E[f])),name:a,outcome:f??(i==="disabled"||i==="notrun"?
"skipped":"passed"),failedAttempts:m.map(c=>C(c,c)),place:p===void 0?void 0:{file:p,line:Number(u)||void 0}}}async function B(y,a){const i=[];const p=await T(y,["testcase","property"],u=>{if(u.name===
"testcase")a(J(u));else i.push(u.attributes)});return p??(u=>i.flatMap(f=>f.name===L+u?f.value??"":[]))}async function V(y){const a=[];const i=await B(y,c=>a.push(c));if(i instanceof N.HR)return i;const p=c=>Number(
i(c)[0])||0;const[u,...f]=i("split");const m={index:p("shard"),count:p("shards")};if(!u||f.length>0||!(m.index>=1&&m.index<=m.count&&m.count<=I.b.shards)){return new N.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(a.length!==p("tests")){return new N.HR(`it has ${a.length} of its ${p("tests")} results, so it was changed after the run`)}return{split:u,shard:m,commit:i(
"commit")[0]??"",gpus:p("gpus"),seconds:p("seconds"),errors:i("error"),results:a}}}),3401:(function(Y,k,o){o.d(k,{I:function(){return g}});var N=o(6760);var I=o.n(N);var H=o(3382);var A=o(1650);function g(j,l){
const T=I().resolve(j,l);if(A.aq.isFile(T))return[T];const S={absolute:true,dot:true,expandDirectories:false};const U=A.aq.isFolder(T)?(0,H.AZ)("**/*.xml",{...S,cwd:T}):(0,H.AZ)((0,A.sq)(l),{...S,cwd:j});
return U.map(M=>I().normalize(M)).sort()}}),415:(function(Y,k,o){o.d(k,{C2:function(){return g},Mr:function(){return I},nG:function(){return A},pJ:function(){return j},s8:function(){return H}});var N=o(
968);function I(l,T,S){return{name:l,outcome:T,reason:S,seconds:0,output:"",failedAttempts:[]}}function H({outcome:l,failedAttempts:T}){return l==="passed"&&T.length>0}function A(l){return(0,N.$z)(l,({
name:T})=>T)}function g(l,T){return[...new Map([...A(l),...A(T)]).values()].flat()}function j(l){return l.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(Y,k,o){o.
d(k,{L:function(){return L},s:function(){return M}});var N=o(415);var I=o(2869);var H=o(5324);var A=o(8850);const g=10;function j(E,h){return E.filter(w=>w.outcome===h)}function l({name:E,reason:h,output:w,
place:$,failedAttempts:P}){const C=P.length>0?` ${P.length+1} times`:"";const J=`${E} failed${C}: ${h.replace(/\.$/,"")}.`;return(0,I.z3)("test-failed",J,{...$,test:E,output:(0,N.pJ)(w)})}function T({
name:E,place:h,failedAttempts:w}){const{reason:$="",output:P=""}=w[0]??{};const C=`${E} passed only at attempt ${w.length+1}. At first it failed: ${$}.`;return(0,I.$e)("test-flaky",C,{...h,test:E,output:(0,
N.pJ)(P)})}function S(E){if(E.length===0)return[];const h=(0,H.KE)(E.map(({name:w,reason:$})=>`${w} (${$})`));return[(0,I.z3)("tests-lost",`There is no result for ${(0,H.hS)(E.length,"test")}: ${h}.`)]}
function U(E){const h=(P,C)=>({title:P,columns:["Test","Why"],rows:j(E,C).map(({name:J,reason:B})=>[J,B])});const w=E.filter(N.s8).map(({name:P,failedAttempts:C})=>[P,String(C.length+1)]);const $=E.filter(
({outcome:P,seconds:C})=>P!=="skipped"&&C>0).sort((P,C)=>C.seconds-P.seconds).slice(0,g).map(({name:P,seconds:C})=>[P,C.toFixed(2)]);return[h("Failed tests","failed"),{title:"Flaky tests",columns:["Te\
st","Attempts"],rows:w},{title:"Slowest tests",columns:["Test","Seconds"],rows:$},h("Skipped tests","skipped")].filter(({rows:P})=>P.length>0)}function M(E){const h=$=>j(E,$).length;const w=E.filter(N.
s8).length;return[`${h("passed")} passed${w>0?` (${w} of them flaky)`:""}`,`${h("failed")} failed`,`${h("skipped")} skipped`,...h("lost")>0?[`${h("lost")} without a result`]:[]].join(", ")}function L(E,h){
return(0,A.EI)({diagnostics:[...S(j(h,"lost")),...j(h,"failed").map(l),...h.filter(N.s8).map(T)],notes:[`${E}: ${M(h)}.`],listings:U(h)})}})};;
