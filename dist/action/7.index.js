"use strict";exports.id=7;exports.ids=[7];exports.modules={5828:(function(Q,J,r){r.d(J,{L:function(){return U},s:function(){return p}});var D=r(968);var N=r(8406);var H=r(2869);var O=r(5324);var R=r(8850);const E=10;
const h=3;const C=500;function K(l,c){return l.filter(T=>T.outcome===c)}function k({name:l,reason:c,output:T,place:A,command:j,failedAttempts:w}){const z=w.length>0?` ${w.length+1} times`:"";const u=`${(0,
O.ml)(l,C)} failed${z}: ${c.replace(/\.$/,"")}.`;return(0,H.z3)("test-failed",u,{...A,test:l,output:(0,N.pJ)(T),command:j})}function M(l){return[...(0,D.$z)(l,c=>c.cause??c).values()].flatMap(c=>{const[
T,...A]=c;if(!T||c.length<h)return c.map(k);const j=(0,O.KE)(A.map(({name:w})=>(0,O.ml)(w,C)),5);return{...k(T),hint:`${A.length} more tests failed in the same way: ${j}.`}})}function L({name:l,place:c,
failedAttempts:T}){const{reason:A="",output:j=""}=T[0]??{};const w=`${l} passed only at attempt ${T.length+1}. At first it failed: ${A}.`;return(0,H.$e)("test-flaky",w,{...c,test:l,output:(0,N.pJ)(j)})}
function g(l){if(l.length===0)return[];const c=(0,O.KE)(l.map(({name:T,reason:A})=>`${T} (${A})`));return[(0,H.z3)("tests-lost",`There is no result for ${(0,O.hS)(l.length,"test")}: ${c}.`)]}function B(l){
const c=(j,w)=>({title:j,columns:["Test","Why"],rows:K(l,w).map(({name:z,reason:u})=>[z,u])});const T=l.filter(N.s8).map(({name:j,failedAttempts:w})=>[j,String(w.length+1)]);const A=l.filter(({outcome:j,
seconds:w})=>j!=="skipped"&&w>0).sort((j,w)=>w.seconds-j.seconds).slice(0,E).map(({name:j,seconds:w})=>[j,w.toFixed(2)]);return[c("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempt\
s"],rows:T},{title:"Slowest tests",columns:["Test","Seconds"],rows:A},c("Skipped tests","skipped")].filter(({rows:j})=>j.length>0)}function p(l){const c=A=>K(l,A).length;const T=l.filter(N.s8).length;
return[`${c("passed")} passed${T>0?` (${T} of them flaky)`:""}`,`${c("failed")} failed`,`${c("skipped")} skipped`,...c("lost")>0?[`${c("lost")} without a result`]:[]].join(", ")}function U(l,c){return(0,
R.EI)({diagnostics:[...g(K(c,"lost")),...M(K(c,"failed")),...c.filter(N.s8).map(L)],notes:[`${l}: ${p(c)}.`],listings:B(c)})}}),8758:(function(Q,J,r){r.d(J,{S:function(){return w},B:function(){return z}});
var D=r(6760);var N=r.n(D);var H=r(968);var O=r(2869);var R=r(3342);var E=r(5324);var h=r(5962);var C=r(8406);var K=r(4884);;const k={skipped:0,passed:1,flaky:2,lost:3,failed:4};function M(u){return u.
reduce((m,a)=>Math.max(m,k[(0,C.s8)(a)?"flaky":a.outcome]),0)}function L(u){const m=new Map;for(const{results:a}of u){for(const[f,v]of(0,C.$H)(a)){const y=m.get(f);if(!y||M(v)>M(y))m.set(f,v)}}return[
...m.values()].flat()}function g(u,m,a){const f=[...(0,H.$z)(u,a)];if(f.length<2)return void 0;const v=f.map(([S,[b]])=>`${b?.file??""} ${S}`);const y=`The reports come from ${f.length} different ${m}\
, so they are not of one run: ${(0,E.KE)(v,5)}.`;return(0,O.z3)("tests-lost",y)}function B(u){const m=u.filter(({provenance:a})=>a.commit);return g(m,"commits",({provenance:a})=>`is of ${a.commit.slice(
0,12)}`)??g(m,"states of the sources",({provenance:{changes:a}})=>a?`has the uncommitted changes ${a.slice(0,8)}`:"has no uncommitted changes")??g(u,"configurations",({provenance:a})=>`is of ${a.configuration||
"none"}`)}function p(u){const m=[...(0,H.$z)(u,({split:b,shard:P})=>`${b} ${P.count}`).values()];const[a,f]=m.map(([b])=>b);if(!a||!f)return void 0;const v=m.map(b=>`(${(0,E.KE)(b.map(({file:P})=>P),3)}\
)`);const y=`The reports come from ${m.length} different splits, so some tests may have run in no shard: ${(0,E.KE)(v,5)}. ${(0,K.bk)(a,f)}`;const S="Give every shard the same build, ctest-args, gpus-\
per-test and timings, and keep the reports of other runs elsewhere.";return(0,O.z3)("tests-lost",y.trimEnd(),{hint:S})}function U(u){const m=u[0]?.shard.count??0;const a=new Set(u.map(({shard:v})=>v.index));
const f=Array.from({length:m},(v,y)=>y+1).filter(v=>!a.has(v));if(f.length===0)return void 0;return(0,O.z3)("tests-lost",`The run has ${(0,E.hS)(m,"shard")}, but there is no report of shard ${(0,E.KE)(
f.map(String))}.`)}function l(u,m){const a=Math.max(...u.map(y=>y.mostGpus));const f=m.filter(({gpusNeeded:y=Infinity})=>y<=a).map(({name:y})=>y);if(f.length===0)return void 0;const v=`These tests wer\
e skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,E.KE)(f)}.`;return(0,O.z3)("tests-lost",v,{hint:"Run all shards on runners with equally many GPUs."})}function c(u,m){
return B(u)??p(u)??U(u)??l(u,m)}var T=r(7162);;async function A(u,m,a){const f=new Map;const v=[];for(const y of(0,H.Am)(m)){let S=false;for(const b of(await(0,T.I)(u,y)).filter(P=>P!==a)){const[P,W]=[
N().relative(u,b),await(0,h.t)(b)];if(!(W instanceof R.HR)&&W.isMerged&&b!==N().resolve(u,y)){continue}S=true;if(W instanceof R.HR)v.push((0,O.z3)("bad-report",W.about(P)));else f.set(b,{...W,file:P})}
if(!S){v.push((0,O.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,E.TL)(y)}, so nothing shows that tests ran.`))}}return{reports:[...f.values()],problems:v}}function j(u){const m=u.flatMap(
({shard:a,warnings:f})=>f.map(v=>({...v,shard:a})));return[...(0,H.$z)(m,({message:a})=>a).values()].flatMap(([a,...f])=>{if(!a)return[];const v=(0,H.Am)([a,...f].map(({shard:S})=>S.index)).sort((S,b)=>S-
b);const y=`${v.length>1?"Shards":"Shard"} ${(0,E.KE)(v.map(String),8)}: `;return(0,O.$e)(a.code,(a.shard.count>1?y:"")+a.message)})}async function w(u,m,a){const{reports:f,problems:v}=await A(u,m,a);
const y=L(f);const S=c(f,y);const b=f.flatMap(({file:P,errors:W})=>W.map(Z=>(0,O.z3)("bad-build",`${P}: ${Z}`)));return{reports:f,results:y,diagnostics:[...v,...S?[S]:[],...b,...j(f)]}}function z(u){return u.
reduce((m,{gpus:a,seconds:f})=>m+a*f,0)}}),4884:(function(Q,J,r){r.d(J,{KY:function(){return h},bk:function(){return K},us:function(){return E}});var D=r(8522);var N=r.n(D);var H=r(5324);var O=r(3589);
const R=256*1024*1024;function E(k){return(0,O.o)(JSON.stringify(k),16)}function h(k){return(0,D.deflateRawSync)(JSON.stringify(k)).toString("base64")}function C(k){try{const M=(0,D.inflateRawSync)(Buffer.
from(k,"base64"),{maxOutputLength:R});return new Map(JSON.parse(M.toString()))}catch{return void 0}}function K(k,M){const[L,g]=[C(k.packedSplit),C(M.packedSplit)];if(!L||!g)return"";const B=[...L.keys(),
...g.keys()].find(l=>L.has(l)!==g.has(l));if(B!==void 0){const[l,c]=L.has(B)?[k,M]:[M,k];return`${l.file} knows the test ${(0,H.TL)(B)}, and ${c.file} does not.`}const[p,U]=[...L].find(([l,c])=>g.get(
l)!==c)??[];return p===void 0?"":`${k.file} has the test ${(0,H.TL)(p)} in shard ${String(U)}, and ${M.file} has it in shard ${String(g.get(p))}.`}}),1007:(function(Q,J,r){r.r(J);r.d(J,{runStep:function(){
return Wt}});var D=r(8161);var N=r.n(D);var H=r(6760);var O=r.n(H);var R=r(3360);var E=r(2869);var h=r(3342);var C=r(8850);var K=r(1650);var k=r(6906);var M=r(8655);var L=r(968);var g=r(4903);var B=r(
578);var p=r(351);;const U={runners:(0,g.uK)(p.Yj,"[]","JSON: a list of runs-on values, or of objects with runs-on and their own settings."),shards:(0,g.uK)((0,p.nd)({min:1,max:B.b.shards}),1,"How man\
y jobs share the tests of each runner.")};const l={"check-runner":(0,g.uK)(p.Yj,"ubuntu-latest","Where the check and the result run."),...U,setup:(0,g.lq)(p.Yj,"A bash script to run before the environ\
ment is resolved."),build:(0,g.lq)(p.Yj,'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.'),"min-gpus":(0,g.uK)((0,p.nd)({min:0}),1,"Fail a runner that has fewer G\
PUs, so that it cannot pass by testing nothing."),submodules:(0,g.uK)((0,p.Yq)(["false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,g.uK)(p.zM,false,"Whether to download Gi\
t LFS files."),"fetch-depth":(0,g.uK)((0,p.nd)({min:0}),1,"How many commits to fetch. 0 fetches all."),"timeout-minutes":(0,g.uK)((0,p.nd)({min:1}),360,"The time limit of each build job and each test \
job."),"compiler-cache":(0,g.uK)(p.zM,false,"Compile with ccache, and keep its cache between runs."),"allow-forks":(0,g.uK)(p.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,g.uK)(
(0,p.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that was not tested."),"action-repository":(0,g.lq)(p.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own rep\
ository."),"action-ref":(0,g.lq)(p.Yj,"The commit of cmake-rig to run there.")};const c=null;var T=r(3589);var A=r(5324);var j=r(395);var w=r(8376);var z=r(5552);var u=r(6092);;const m=(0,p.Pf)(z.yy["\
gpu-archs"].type,t=>{const e=(0,j.r)(t);return e instanceof h.HR?e:t});const a={name:p.Yj,"cmake-args":w.CH,setup:p.Yj,shards:l.shards.type,optional:p.zM,"gpu-archs":m,"gpus-per-test":z.yy["gpus-per-t\
est"].type,"min-gpus":z.yy["min-gpus"].type,"ctest-args":z.yy["ctest-args"].type};const f=["runs-on","build-on","container","env",...Object.keys(a)];const v=["image","options","env","volumes","ports",
"credentials"];const y="must be a label, a list of labels, or a group with labels";function S(t){return typeof t==="object"&&t!==null&&!Array.isArray(t)}function b(t){return typeof t==="string"||typeof t===
"number"||typeof t==="boolean"?String(t):void 0}function P(t){const e=S(t)&&Object.keys(t).every(o=>o==="group"||o==="labels");const n=(e?Object.values(t):[t]).flat();const s=o=>typeof o==="string"&&o.
trim()!=="";return n.length>0&&n.every(s)?n:void 0}function W(t){const e={};for(const[n,s]of Object.entries(a)){const o=t[n];if(o===void 0)continue;const i=n==="gpu-archs"&&Array.isArray(o)?o.join():b(
o);const d=i===void 0?new h.HR("it must be one string"):s.parse(i);if(d instanceof h.HR)return new h.HR(`${n}: ${d.reason}`,d.suggestion);e[n]=i??""}return e}function Z(t={}){if(!S(t))return new h.HR(
'env must be an object, such as {"NCCL_DEBUG": "WARN"}');const e=Object.keys(t).find(n=>!u.nN.test(n)||(0,u.Bs)(n)||b(t[n])===void 0);if(e!==void 0){return new h.HR(`env: ${(0,A.TL)(e)} is not a varia\
ble that can be set, or its value is not text`)}return Object.fromEntries(Object.entries(t).map(([n,s])=>[n,b(s)??""]))}function mt(t=""){if(typeof t==="string")return t?{image:t}:void 0;const e=Object.
keys(S(t)?t:{}).find(s=>!v.includes(s));if(e!==void 0)return(0,h.a)(e,v);const n=s=>(S(s)?Object.values(s):[s].flat()).every(o=>b(o)!==void 0);return S(t)&&t.image&&Object.values(t).every(n)?t:new h.HR(
"container must be an image, or an object that has one")}function pt(t,e,n,s){const o=Object.keys(t).find(Y=>!f.includes(Y));if(o!==void 0)return(0,h.a)(o,f);const{"runs-on":i,"build-on":d}=t;if(!P(i))
return new h.HR(`runs-on ${y}`);if(d!==void 0&&!P(d))return new h.HR(`build-on ${y}`);const[$,x,I]=[W(t),Z(t.env),mt(t.container)];if($ instanceof h.HR)return $;if(x instanceof h.HR)return x;if(I instanceof
h.HR)return I;if(d!==void 0&&!$["gpu-archs"]&&!s.knowsArchs){return new h.HR("build-on needs gpu-archs, as the machine that builds has no GPU to detect")}const F=Number($.shards??s.shards);return{number:e,
name:n,runsOn:i,buildOn:d,container:I,env:x,shards:F,isOptional:p.zM.parse($.optional??"")===true,settings:$}}function gt(t,e){let n;try{n=JSON.parse(t)}catch(o){return new h.HR(`it is not valid JSON,\
 such as ["gpu-runner"] (${o.message})`)}if(!Array.isArray(n))return new h.HR('it must be a JSON list, such as ["gpu-runner"]');const s=[];for(const[o,i]of n.entries()){const d=S(i)&&!P(i)?i:{"runs-on":i};
const $=b(d.name)??P(d["runs-on"])?.join(", ");const x=pt(d,o+1,$??"",e);if(x instanceof h.HR){return new h.HR(`in item ${o+1}${$?` (${$})`:""}, ${x.reason}`,x.suggestion)}s.push(x)}return s};function $t(t){
return Object.fromEntries(Object.entries(JSON.parse(t)).map(([e,n])=>[e,b(n)??""]))}function nt(t){return new h.g7([(0,E.z3)("bad-usage",t.about("runners"))])}function Ot(t){const{values:e,problems:n}=(0,
g.Tt)(l,i=>t[i],i=>`Input ${i}`);if(n.length>0)return new h.g7(n);const s=Boolean(t["gpu-archs"])||t["gpu-vendor"]==="none";const o=gt(e.runners,{shards:e.shards,knowsArchs:s});return o instanceof h.HR?
nt(o):{inputs:t,values:e,runners:o}}function et(t){return(0,T.o)(JSON.stringify(t),12)}function vt(t){const e=Object.entries(t).filter(([n])=>!["allow-forks","base"].includes(n));return`cmake-rig-${et(
e.sort(([n],[s])=>(0,L.n6)(n,s)))}`}var yt=r(5015);;const bt="A maintainer can read the change, and then push its commit to a branch of this repository, or run it with allow-forks. If a merge queue te\
sts it, set untested-forks to pass.";function st({values:t,runners:e}){if(e.length===0)return void 0;const{isFromFork:n,isPullRequestTarget:s}=new yt.WorkflowEvent;const o=n&&t["untested-forks"]==="pa\
ss"?E.lm:E.z3;if(s){const i="The tests were not run, as under pull_request_target the checkout does not have the change.";return o("not-tested",i,{hint:"Run them in a workflow that starts on pull_requ\
est."})}if(!n||t["allow-forks"])return void 0;return o("not-tested","The tests were not run, as the code comes from a fork.",{hint:bt})};const ot=256;const Et=/(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;
function rt({number:t,name:e,runsOn:n,container:s,settings:o,isOptional:i}){const d=o["cmake-args"]??"";return{name:e,"runs-on":n,container:s??"","cmake-args":d,optional:i,runner:t,compiles:true}}function St(t){
const e=t.reduce((n,{shards:s})=>n+s,0);if(e>ot){return new h.HR(`they have ${e} shards in all, which is more than GitHub's limit of ${ot} jobs`)}return t.flatMap(n=>{const{name:s,shards:o,buildOn:i}=n;
return Array.from({length:o},(d,$)=>({...rt(n),name:`${s}, shard ${$+1} of ${o}`,shard:$+1,shards:o,compiles:i===void 0}))})}function Rt(t){return t.filter(({buildOn:e})=>e!==void 0).map(e=>{const n=b(
e.container?.options)?.replace(Et,"").trim()||void 0;return{...rt(e),"runs-on":e.buildOn,container:e.container?{...e.container,options:n}:""}})}function it({container:t}){const e=t&&t.credentials;return S(
e)&&!e.password}function jt(t){const{image:e,options:n,env:s,volumes:o=[],ports:i=[],credentials:d}=t.container||{};const $=(F,Y)=>[Y].flat().map(Jt=>`${F} ${JSON.stringify(String(Jt))}`);const x=Object.
entries(S(s)?s:{}).map(([F,Y])=>`${F}=${b(Y)??""}`);const I=[b(n)??"",...$("--env",x),...$("--volume",o),...$("--publish",i)];return{...t,container:{image:e,credentials:d,options:[...I,"--label cmake-\
rig"].join(" ").trim()}}}var q=r(8758);var at=r(5828);;const ut="This host cannot store artifacts. So each shard builds for itself, shards are balanced without timings, and the result goes by the jobs\
 alone.";async function Tt(t,e){const n=await(0,q.S)(t,[`runner-${e.number}-*.xml`]);const s=[(0,E.z3)("tests-lost","No shard has left a report. See the logs of its jobs.")];const{diagnostics:o,listings:i}=(0,
at.L)(e.name,n.results);const d=[...n.reports.length>0?n.diagnostics:s,...o];return{...n,runner:e,report:(0,C.EI)({diagnostics:d,listings:i})}}const ct=({report:t})=>t.diagnostics.some(E.bJ);function At({
runner:t,report:e}){return e.diagnostics.map(n=>({...n,severity:t.isOptional&&(0,E.bJ)(n)?"warning":n.severity,message:`${t.name}: ${n.message}`}))}function wt(t){const e=t.map(n=>[n.runner.name,ct(n)?
`failed${n.runner.isOptional?" (optional)":""}`:"passed",(0,at.s)(n.results),(0,A.p0)(Math.max(0,...n.reports.map(({seconds:s})=>s))),(0,A.p0)((0,q.B)(n.reports))]);return{title:"Runners",columns:["Ru\
nner","Result","Tests","Longest shard","GPU time"],rows:e}}function Mt(t){const e=t.flatMap(({runner:n,report:s})=>s.listings.map(o=>({runner:n,...o})));return[...(0,L.$z)(e,({title:n})=>n)].filter(([
n])=>n!=="Skipped tests").map(([n,s])=>({title:n,columns:["Runner",...s[0]?.columns??[]],rows:s.flatMap(({runner:o,rows:i})=>i.map(d=>[o.name,...d]))}))}function kt(t){const e=(0,L.$z)(t.flatMap(({results:s})=>s),
({name:s})=>s);const n=[...e].filter(([,s])=>s.every(({outcome:o})=>o==="skipped")).map(([s,o])=>[s,(0,L.Am)(o.map(({reason:i})=>i)).join("; ")]);return n.length>0?[{title:"Tests that ran on no runner",
columns:["Test","Why"],rows:n}]:[]}function lt(t){const e=Object.entries(t).filter(([,s])=>s?.result!=="success"&&s?.result!=="skipped");const n=Object.entries(t).some(([s,o])=>s.startsWith("test")&&o?.
result!=="skipped");if(e.length===0&&!n)return[(0,E.z3)("not-tested","No test job was started.")];return e.map(([s,o])=>(0,E.z3)("not-tested",`A ${s} job ended with "${o?.result??""}". See its log.`))}
async function It(t,e,n){const s=(...$)=>(0,C.EI)({diagnostics:$});if(e.check?.result!=="success"){return s((0,E.z3)("not-tested","The check did not pass. See its summary."))}if(t.runners.length===0){
return(0,C.EI)({notes:["The check passed. There are no runners to test on."]})}const o=st(t);if(o)return s(o);if(e.check.outputs?.["has-artifacts"]!=="true"){return s(...lt(e),(0,E.$e)("github-api",ut))}
const i=await Promise.all(t.runners.map($=>Tt(n,$)));const d=(0,A.p0)((0,q.B)(i.flatMap(({reports:$})=>$)));return(0,C.kg)([s(...i.flatMap(At),...i.some(ct)?[]:lt(e)),(0,C.EI)({notes:[`Tested on ${(0,
A.hS)(i.length,"runner")}. GPU time used: ${d}.`],listings:[wt(i),...Mt(i),...kt(i)]})])}var ft=r(6275);var Ct=r(2892);;const _="cmake-rig-timings";const dt="CMAKE_RIG_FOLDER";const tt=".cmake-rig";const ht="\
archive/build.tar.gz";const Kt=["variables","options","library-path"];const V=t=>O().join(process.env[dt]??"",t);function X(t,e=[]){return(0,Ct.i)(n=>t[n]??"",e)}function G(...t){return t.length>0?(0,
ft.Q)((0,C.EI)({diagnostics:t})):Promise.resolve(0)}async function Pt(t){const e=Boolean(t.paths)||/^\s*(?:\[\s*\]\s*)?$/.test(t.runners??"");const n={tasks:"check","github-token":R.getInput("github-t\
oken")};const s=await X({...t,...n},e?[]:["nothing-to-check"]);(0,M.v$)(_);(0,M.hV)(_,{"about.txt":"The JUnit reports of an earlier run, to balance shards by.\n"});return s}function Nt(t){const e=R.getInput(
"has-artifacts")==="true";const n=t.runners.map(o=>e?o:{...o,buildOn:void 0});const s=St(n);if(s instanceof h.HR)return G(...nt(s).findings);if(st(t))return G();for(const[o,i]of Object.entries({build:Rt(
n),test:s})){R.setOutput(o,JSON.stringify(i.filter(d=>!it(d))));R.setOutput(`${o}-with-login`,JSON.stringify(i.filter(it).map(jt)))}return e||s.length===0?G():G((0,E.$e)("github-api",ut))}function Ht(){
for(const t of K.aq.list(tt)){if(t!=="dist")(0,M.v$)(O().join(tt,t))}(0,M.hV)(tt,{".gitignore":"*\n"})}function Lt(){const t=K.aq.read(O().join(N().homedir(),".gitconfig"))??"";(0,M.hV)(N().homedir(),
{".gitconfig":`${t}
[safe]
	directory = *
`})}function xt({runners:t},{runner:e,shard:n,container:s},o){Ht();if(s)Lt();const i={...t[e-1]?.env,[dt]:(0,M.DW)(),CMAKE_RIG_JOB:n?"test":"build"};for(const[d,$]of Object.entries(i))R.exportVariable(
d,$);R.setOutput("setup",o.setup??"");R.setOutput("cores",N().availableParallelism());return G()}async function zt({values:t},e,n){if(t["compiler-cache"]&&e.compiles){if(!(0,k.K7)((0,k.g8)(process.cwd()),
"ccache")){return G((0,E.z3)("bad-environment","compiler-cache is on, but ccache is not on PATH.",{hint:"Install it in setup, or in the image."}))}for(const s of["C","CXX","CUDA","HIP"]){R.exportVariable(
`CMAKE_${s}_COMPILER_LAUNCHER`,"ccache")}R.exportVariable("CCACHE_DIR",O().join(N().homedir(),".cache","cmake-rig-ccache"));R.exportVariable("CCACHE_BASEDIR",process.cwd())}return X({...n,tasks:"env",
"min-gpus":e.shard?n["min-gpus"]:"0"})}function Dt({runner:t,shard:e=1,shards:n=1,compiles:s},o){const[i,d]=[V("timings"),V("report")];const $=K.aq.list(i).filter(I=>I.startsWith(`runner-${t}-`)).sort();
const x=`runner-${t}-shard-${e}.${et($.map(I=>K.aq.read(O().join(i,I))))}.xml`;for(const I of K.aq.list(d))if(I!==x)(0,M.nM)(O().join(d,I));return X({...o,...Object.fromEntries(Kt.map(I=>[I,""])),tasks:"\
test",shard:`${e}/${n}`,archive:s?"":V(ht),timings:$.map(I=>O().join(i,I)).join("\n"),"junit-file":O().join(d,x),"rerun-failed":String(K.aq.exists(O().join(d,x)))})}function Bt(t,e){const n=JSON.parse(
R.getInput("job"));const s={...e.inputs,...e.runners[n.runner-1]?.settings};if(t==="start")return xt(e,n,s);if(t==="env")return zt(e,n,s);return t==="pack"?X({...s,tasks:"pack",archive:V(ht)}):Dt(n,s)}
async function Wt(t){const e=$t(R.getInput("call"));if(t==="check"){R.setOutput("id",vt(e));return Pt(e)}const n=Ot(e);if(n instanceof h.HR)return G(...n.findings);if(t==="plan")return Nt(n);if(t!=="r\
esult")return Bt(t,n);const s=await It(n,JSON.parse(R.getInput("needs")),O().resolve(_));return(0,ft.Q)(s,({test:o})=>o===void 0)}})};;
