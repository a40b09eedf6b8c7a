"use strict";exports.id=984;exports.ids=[984,94];exports.modules={5481:(function(W,C,t){t.d(C,{x:function(){return l}});var T=t(6760);var m=t.n(T);var E=t(1650);function l(D,g=/./){const h=E.aq.read(m().join(D,"CM\
akeCache.txt"))??"";const v=[...h.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(v.flatMap(([,d="",i="",c=""])=>g.test(i)?[[d,c]]:[]))}}),3984:(function(W,C,t){t.r(C);t.d(C,{mergeReports:function(){
return Y}});var T=t(6760);var m=t.n(T);var E=t(968);var l=t(2869);var D=t(3342);var g=t(5324);var h=t(8850);var v=t(5828);var d=t(5962);var i=t(8406);var c=t(4884);;const a={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function r(I){return I.reduce(($,p)=>Math.max($,a[(0,i.s8)(p)?"flaky":p.outcome]),0)}function _(I){const $=new Map;for(const{results:p}of I){for(const[R,A]of(0,i.$H)(p)){const S=$.get(
R);if(!S||r(A)>r(S))$.set(R,A)}}return[...$.values()].flat()}function n(I,$,p){const R=[...(0,E.$z)(I,p)];if(R.length<2)return void 0;const A=R.map(([B,[y]])=>`${y?.file??""} ${B}`);const S=`The repor\
ts come from ${R.length} different ${$}, so they are not of one run: ${(0,g.KE)(A,5)}.`;return(0,l.z3)("tests-lost",S)}function s(I){const $=I.filter(({provenance:p})=>p.commit);return n($,"commits",({
provenance:p})=>`is of ${p.commit.slice(0,12)}`)??n($,"states of the sources",({provenance:{changes:p}})=>p?`has the uncommitted changes ${p.slice(0,8)}`:"has no uncommitted changes")??n(I,"configurat\
ions",({provenance:p})=>`is of ${p.configuration||"none"}`)}function e(I){const $=[...(0,E.$z)(I,({split:y,shard:x})=>`${y} ${x.count}`).values()];const[p,R]=$.map(([y])=>y);if(!p||!R)return void 0;const A=$.
map(y=>`(${(0,g.KE)(y.map(({file:x})=>x),3)})`);const S=`The reports come from ${$.length} different splits, so some tests may have run in no shard: ${(0,g.KE)(A,5)}. ${(0,c.bk)(p,R)}`;const B="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,l.z3)("tests-lost",S.trimEnd(),{hint:B})}function o(I){const $=I[0]?.shard.count??
0;const p=new Set(I.map(({shard:A})=>A.index));const R=Array.from({length:$},(A,S)=>S+1).filter(A=>!p.has(A));if(R.length===0)return void 0;return(0,l.z3)("tests-lost",`The run has ${(0,g.hS)($,"shard")}\
, but there is no report of shard ${(0,g.KE)(R.map(String))}.`)}function M(I,$){const p=Math.max(...I.map(S=>S.mostGpus));const R=$.filter(({gpusNeeded:S=Infinity})=>S<=p).map(({name:S})=>S);if(R.length===
0)return void 0;const A=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,g.KE)(R)}.`;return(0,l.z3)("tests-lost",A,{hint:"Run all shards on run\
ners with equally many GPUs."})}function L(I,$){return s(I)??e(I)??o(I)??M(I,$)}var u=t(7162);;async function f(I,$,p){const R=new Map;const A=[];for(const S of(0,E.Am)($)){let B=false;for(const y of(await(0,
u.I)(I,S)).filter(x=>x!==p)){const[x,F]=[m().relative(I,y),await(0,d.t)(y)];if(!(F instanceof D.HR)&&F.isMerged&&y!==m().resolve(I,S)){continue}B=true;if(F instanceof D.HR)A.push((0,l.z3)("bad-report",
F.about(x)));else R.set(y,{...F,file:x})}if(!B){A.push((0,l.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,g.TL)(S)}, so nothing shows that tests ran.`))}}return{reports:[...R.values()],
problems:A}}function P(I){const $=I.flatMap(({shard:p,warnings:R})=>R.map(A=>({...A,shard:p})));return[...(0,E.$z)($,({message:p})=>p).values()].flatMap(([p,...R])=>{if(!p)return[];const A=(0,E.Am)([p,
...R].map(({shard:B})=>B.index)).sort((B,y)=>B-y);const S=`${A.length>1?"Shards":"Shard"} ${(0,g.KE)(A.map(String),8)}: `;return(0,l.$e)(p.code,(p.shard.count>1?S:"")+p.message)})}async function O(I,$,p){
const{reports:R,problems:A}=await f(I,$,p);const S=_(R);const B=L(R,S);const y=R.flatMap(({file:x,errors:F})=>F.map(X=>(0,l.z3)("bad-build",`${x}: ${X}`)));return{reports:R,results:S,diagnostics:[...A,
...B?[B]:[],...y,...P(R)]}}function K(I){return I.reduce(($,{gpus:p,seconds:R})=>$+p*R,0)}var U=t(4254);var j=t(3840);var N=t(4173);var z=t(3866);var w=t(4857);;async function H(I,$){const p=await(0,w.
D3)(I);if(p instanceof D.HR)return[(0,N.QN)(p)];const R=$.filter(({provenance:B})=>p&&![p,""].includes(B.commit));if(R.length===0)return[];const A=R.map(({file:B,provenance:y})=>`${B} is of ${y.commit.
slice(0,12)}`);const S=`This checkout is at commit ${p.slice(0,12)}, but ${(0,g.KE)(A,5)}.`;return[(0,l.z3)("bad-report",S,{hint:"Run the tests again, or check out the commit that was tested."})]}function J(I){
const $=Math.max(...I.map(({seconds:R})=>R));const p=K(I);return[...(0,E.Am)(I.map(({provenance:R})=>`Tested: ${(0,N.q0)(R)}.`)),`The longest shard took ${(0,g.p0)($)}.${p>0?` GPU time used: ${(0,g.p0)(
p)}.`:""}`]}function Z(I,{reports:$,results:p},R){return{...I,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...$.map(({gpus:A})=>A)),mostGpus:Math.max(...$.map(({mostGpus:A})=>A)),
seconds:$.reduce((A,{seconds:S})=>A+S,0),errors:R.filter(({severity:A})=>A==="error").map(({message:A})=>A),warnings:R.filter(({severity:A})=>A==="warning"),results:p}}async function k(I){if(!I)return[];
const $=await(0,j.AB)(I);return $ instanceof D.HR?[]:(await(0,j.ne)(I,!$.isMerged))?.findings??[]}async function Y({root:I,cwd:$,settings:p}){const R=p["junit-file"]&&m().resolve($,p["junit-file"]);const A=async G=>({
report:(0,h.EI)({diagnostics:[...G,...await k(R)]})});let S=p.reports;if(S.length===0){const G=await(0,z.w)($,p);if(G instanceof D.HR)return A(G.findings);S=[m().relative($,m().join(G.folder,"junit"))]}
const B=await O($,S,R);const{reports:y,results:x}=B;const[F]=y;if(!F)return A(B.diagnostics);const X=[...B.diagnostics,...await H(I,y)];const Q=(0,h.kg)([(0,v.L)(`Tests of ${(0,g.hS)(y.length,"shard")}`,
x),(0,h.EI)({diagnostics:X,notes:J(y)})]);if(!R)return{report:Q};const V=(0,U.U)(R,Z(F,B,X));return V?{report:(0,h.kg)([Q,(0,h.EI)({diagnostics:[V]})])}:{report:(0,h.kg)([Q,(0,h.EI)({notes:[`JUnit rep\
ort: ${R}`]})]),junitFile:R}}}),5828:(function(W,C,t){t.d(C,{L:function(){return s}});var T=t(968);var m=t(8406);var E=t(2869);var l=t(5324);var D=t(8850);const g=10;const h=3;const v=500;function d(e,o){
return e.filter(M=>M.outcome===o)}function i({name:e,reason:o,output:M,place:L,command:u,failedAttempts:f}){const P=f.length>0?` ${f.length+1} times`:"";const O=`${(0,l.ml)(e,v)} failed${P}: ${o.replace(
/\.$/,"")}.`;return(0,E.z3)("test-failed",O,{...L,test:e,output:(0,m.pJ)(M),command:u})}function c(e){return[...(0,T.$z)(e,o=>o.cause??o).values()].flatMap(o=>{const[M,...L]=o;if(!M||o.length<h)return o.
map(i);const u=(0,l.KE)(L.map(({name:f})=>(0,l.ml)(f,v)),5);return{...i(M),hint:`${L.length} more tests failed in the same way: ${u}.`}})}function a({name:e,place:o,failedAttempts:M}){const{reason:L="",
output:u=""}=M[0]??{};const f=`${e} passed only at attempt ${M.length+1}. At first it failed: ${L}.`;return(0,E.$e)("test-flaky",f,{...o,test:e,output:(0,m.pJ)(u)})}function r(e){if(e.length===0)return[];
const o=(0,l.KE)(e.map(({name:M,reason:L})=>`${M} (${L})`));return[(0,E.z3)("tests-lost",`There is no result for ${(0,l.hS)(e.length,"test")}: ${o}.`)]}function _(e){const o=(u,f)=>({title:u,columns:[
"Test","Why"],rows:d(e,f).map(({name:P,reason:O})=>[P,O])});const M=e.filter(m.s8).map(({name:u,failedAttempts:f})=>[u,String(f.length+1)]);const L=e.filter(({outcome:u,seconds:f})=>u!=="skipped"&&f>0).
sort((u,f)=>f.seconds-u.seconds).slice(0,g).map(({name:u,seconds:f})=>[u,f.toFixed(2)]);return[o("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:M},{title:"Slowest tests",
columns:["Test","Seconds"],rows:L},o("Skipped tests","skipped")].filter(({rows:u})=>u.length>0)}function n(e){const o=L=>d(e,L).length;const M=e.filter(m.s8).length;return[`${o("passed")} passed${M>0?
` (${M} of them flaky)`:""}`,`${o("failed")} failed`,`${o("skipped")} skipped`,...o("lost")>0?[`${o("lost")} without a result`]:[]].join(", ")}function s(e,o){return(0,D.EI)({diagnostics:[...r(d(o,"lo\
st")),...c(d(o,"failed")),...o.filter(m.s8).map(a)],notes:[`${e}: ${n(o)}.`],listings:_(o)})}}),5962:(function(W,C,t){t.d(C,{f:function(){return a},t:function(){return _}});var T=t(2869);var m=t(3342);
var E=t(578);var l=t(4756);var D=t(6877);const g=["flakyFailure","rerunFailure"];const h=["disabled","notrun"];function v(n){return s=>n.flatMap(({attributes:e})=>e.name===l.H3+s?e.value??"":[])}function d({
attributes:{time:n=""}}){const s=n.trim()===""?NaN:Number(n);return s>=0&&s<Infinity?s:NaN}function i(n,s){return{reason:s?.attributes.message??"",seconds:d(n),output:(0,D._z)(n,"system-out")?.text??""}}
function c(n){const{name:s="",classname:e=s,status:o="",file:M,line:L}=n.attributes;const u=["failed","lost","skipped"].find(O=>(0,D._z)(n,l.wK[O]));const f=n.children.filter(O=>g.includes(O.name));const P=v(
(0,D._z)(n,"properties")?.children??[]);return{...i(n,u&&(0,D._z)(n,l.wK[u])),name:s,id:e,outcome:u??(h.includes(o)?"skipped":"passed"),failedAttempts:f.map(O=>i(O,O)),place:M===void 0?void 0:{file:M,
line:Number(L)||void 0},cause:P("cause")[0],command:P("command")[0],gpusNeeded:Number(P("gpus-needed")[0])||void 0}}async function a(n,s){const e=[];const o=await(0,D.cl)(n,["testcase","property"],M=>{
if(M.name==="property")e.push(M);else if(M.attributes.classname!==l.ZG)s(c(M))});return o??v(e)}function r(n){const s=T.Lp.find(e=>n.startsWith(`${e}: `));return s?{code:s,message:n.slice(s.length+2)}:
{code:"bad-report",message:n}}async function _(n){const s=[];const e=await a(n,f=>s.push({...f,seconds:f.seconds||0}));if(e instanceof m.HR)return e;const o=f=>e(f)[0]??"";const M=f=>Number(o(f))||0;const L={
index:M("shard"),count:M("shards")};const u=L.index>=1&&L.index<=L.count&&L.count<=E.b.shards;if(!o("split")||e("split").length>1||!u){return new m.HR("it is not the JUnit report of one shard, as `cma\
ke-rig test` writes it")}if(s.length!==M("tests")){return new m.HR(`it has ${s.length} of its ${M("tests")} results, so it was changed after the run`)}return{provenance:{commit:o("commit"),changes:o("\
changes"),files:o("files"),configuration:o("configuration"),options:o("options"),filters:o("filters")},split:o("split"),packedSplit:e("packed-split").join(""),shard:L,isMerged:o("merged")==="true",gpus:M(
"gpus"),mostGpus:M("most-gpus"),seconds:M("seconds"),errors:e("error"),warnings:e("warning").map(r),results:s}}}),4254:(function(W,C,t){t.d(C,{U:function(){return L}});var T=t(3024);var m=t.n(T);var E=t(
6760);var l=t.n(E);var D=t(2869);var g=t(3342);var h=t(5324);var v=t(1650);var d=t(4756);var i=t(8406);var c=t(6877);const a=32e3;const r=500;function _(u,f){const P=u.filter(([,O])=>O!==void 0).map(([
O,K])=>`${f}  <property${(0,c.$v)({name:d.H3+O,value:(0,h.ml)(String(K),a)})}/>
`);return P.length>0?`${f}<properties>
${P.join("")}${f}</properties>
`:""}const n=u=>`<system-out>${(0,c.X)(u)}</system-out>`;function s({outcome:u,reason:f,output:P}){const O=d.wK[u];if(!O)return[];const K=`<${O}${(0,c.$v)({message:f})}`;return[u==="skipped"?`${K}/>`:
`${K}>${(0,c.X)((0,i.pJ)(P))}</${O}>`]}function e(u){const{name:f,id:P,outcome:O,seconds:K,output:U,place:j,failedAttempts:N,cause:z,command:w,gpusNeeded:H}=u;const J=O==="passed"?"flakyFailure":"reru\
nFailure";const Z=p=>`<${J}${(0,c.$v)({message:p.reason,time:p.seconds.toFixed(3)})}>${n(p.output)}</${J}>`;const k=[...s(u),...N.map(Z),n(U)];const Y=(0,c.$v)({name:(0,h.ml)(f,a),classname:P,time:Number(
K.toFixed(3)),file:j?.file,line:j?.line});const I=w&&w.length<=a?w:void 0;const $=_([["cause",z],["command",I],["gpus-needed",H]],"    ");return`  <testcase${Y}>
${$}${k.map(p=>`    ${p}
`).join("")}  </testcase>
`}function o(u,f){const P=(0,c.$v)({name:`cmake-rig error ${f+1}`,classname:d.ZG,time:0});const O=(0,h.ml)(u,a);return`  <testcase${P}>
    <error${(0,c.$v)({message:O})}/>
  </testcase>
`}function M(u){const{provenance:f,shard:P,results:O,errors:K}=u;const U=w=>O.filter(H=>H.outcome===w).length;const j=(0,c.$v)({name:(0,d.Az)(P),tests:O.length+K.length,failures:U("failed"),errors:U("\
lost")+K.length,skipped:U("skipped"),time:O.reduce((w,H)=>w+H.seconds,0).toFixed(3)});const N=u.packedSplit.match(new RegExp(`.{1,${a}}`,"g"))??[];const z=[["split",u.split],...Object.entries(f),["sha\
rd",P.index],["shards",P.count],["merged",u.isMerged?"true":void 0],["tests",O.length],["gpus",u.gpus],["most-gpus",u.mostGpus],["seconds",u.seconds.toFixed(3)],...K.map(w=>["error",w]),...u.warnings.
map(({code:w,message:H})=>["warning",`${w}: ${H}`]),...N.map(w=>["packed-split",w])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${j}>
${_(z,"  ")}`}function L(u,f){const P=(0,v.z3)(()=>{m().mkdirSync(l().dirname(u),{recursive:true});m().writeFileSync(u,M(f));for(let O=0;O<f.results.length;O+=r){m().appendFileSync(u,f.results.slice(O,
O+r).map(e).join(""))}m().appendFileSync(u,`${f.errors.map(o).join("")}</testsuite>
`)});return P instanceof g.HR?(0,D.z3)("write-failed",P.about("junit-file")):void 0}}),4756:(function(W,C,t){t.d(C,{Az:function(){return l},H3:function(){return T},ZG:function(){return m},wK:function(){
return E}});const T="cmake-rig.";const m=`${T}run`;const E={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function l({index:D,count:g}){return`shard-${D}-of-${g}`}}),3840:(function(W,C,t){
t.d(C,{AB:function(){return i},ne:function(){return _},vq:function(){return c}});var T=t(3024);var m=t.n(T);var E=t(2869);var l=t(3342);var D=t(1650);var g=t(5962);var h=t(4254);var v=t(4756);const d="\
This report is out of date. A later run began, and did not get as far as its own report.";async function i(n){if(!D.aq.isFile(n))return new l.HR("there is no such file");const s=await(0,g.t)(n);if(s instanceof
l.HR)return s;return{...s,errors:s.errors.filter(e=>e!==d)}}function c(n){const s=D.aq.isFile(n)?(0,D.CD)(()=>a(n)):void 0;return s?.includes(`name="${v.H3}split"`)??false}function a(n){const[s,e]=[m().
openSync(n,"r"),Buffer.alloc(1e3)];const o=m().readSync(s,e);m().closeSync(s);return e.toString("utf8",0,o)}function r(n){const s=(0,D.z3)(()=>{m().unlinkSync(n)});return!(s instanceof l.HR)}async function _(n,s){
if(!c(n)||!s&&r(n))return void 0;const e=await i(n);if(e instanceof l.HR)return void 0;const o=(0,h.U)(n,{...e,errors:[...e.errors,d]});const M="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return o&&new l.g7([(0,E.z3)(o.code,o.message,{hint:M})])}}),4173:(function(W,C,t){t.d(C,{Jj:function(){return o},QN:function(){return n},b$:function(){return s},
q0:function(){return L},wm:function(){return M}});var T=t(3024);var m=t.n(T);var E=t(6760);var l=t.n(E);var D=t(968);var g=t(5481);var h=t(2869);var v=t(3342);var d=t(4857);var i=t(3589);var c=t(1650);
const a={bytes:1024*1024,files:2e3};const r={commit:"",changes:"",files:"",diagnostics:[]};function _(u,f){const P=f.map(O=>{const K=l().resolve(u,O);const U=c.aq.isFile(K)?(0,c.CD)(()=>m().statSync(K)):
void 0;if(!U)return"";const j=U.size<=a.bytes&&f.length<=a.files;const N=j?(0,c.CD)(()=>m().readFileSync(K)):void 0;return`${O} ${N?(0,i.o)(N,16):`${U.size} ${U.mtimeMs}`}
`});return(0,i.o)(P.join(""),16)}function n(u){return(0,h.$e)("bad-report",u.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function s(u,f){
const P=j=>({...r,diagnostics:[n(j)]});const O=await(0,d.D3)(u);if(O instanceof v.HR)return P(O);if(O==="")return r;const K=f.map(j=>l().relative(u,j)).filter(j=>j&&!(0,c.dr)(j));const U=await(0,d.fS)(
u,K);if(U instanceof v.HR)return P(U);return{commit:O,changes:U.diff.length>0?(0,i.o)(U.diff,16):"",files:_(u,U.untracked),diagnostics:[]}}function e({tests:u},f){const P=u.flatMap(({command:O=[],properties:{
WORKING_DIRECTORY:K=""}})=>O.filter(U=>!U.startsWith("-")).map(U=>l().resolve(f,K,U)));return _(f,(0,D.Am)(P).sort())}function o({commit:u,changes:f,files:P},O,K,{forTests:U,filterText:j},N){const z=[
...(0,g.x)(O,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([w])=>w!=="SITE");return{commit:u,changes:f,files:u?P:e(K,O),configuration:K.configuration,options:(0,i.o)(JSON.stringify([z,U,N]),16),filters:j}}
function M(u,f){const P=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",f.commit?"was made with other untracked files":"was made with other test programs"]];return P.find(([O])=>u[O]!==f[O])?.[1]}function L({commit:u,
changes:f,configuration:P,options:O,filters:K}){const U=O?"no filter":"filters that were not recorded";return[(u?`commit ${u.slice(0,12)}`:"an unknown commit")+(f&&" with uncommitted changes"),...P?[`\
configuration ${P}`]:[],K?`the tests that ${K} selects`:U].join(", ")}}),7162:(function(W,C,t){t.d(C,{I:function(){return l},t:function(){return D}});var T=t(6760);var m=t.n(T);var E=t(1650);async function l(g,h){
const v=m().resolve(g,h);if(E.aq.isFile(v))return[v];const{globSync:d}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const i={absolute:true,dot:true,expandDirectories:false};const c=E.aq.isFolder(
v)?d("**/*.xml",{...i,cwd:v}):d((0,E.sq)(h),{...i,cwd:g});return c.map(a=>m().normalize(a)).sort()}async function D(g,h){return(await Promise.all(h.map(v=>l(g,v)))).flat()}}),8406:(function(W,C,t){t.d(
C,{$H:function(){return g},C2:function(){return h},Mr:function(){return E},eI:function(){return m},iI:function(){return D},pJ:function(){return v},s8:function(){return l}});var T=t(968);const m={disabled:"\
Disabled",itself:"It skipped itself"};function E({name:d,id:i},c,a){return{name:d,id:i,outcome:c,reason:a,seconds:0,output:"",failedAttempts:[]}}function l({outcome:d,failedAttempts:i}){return d==="pa\
ssed"&&i.length>0}function D({outcome:d}){return d==="failed"||d==="lost"}function g(d){return(0,T.$z)(d,({id:i})=>i)}function h(d,i){return[...new Map([...g(d),...g(i)]).values()].flat()}function v(d){
return d.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4884:(function(W,C,t){t.d(C,{KY:function(){return h},bk:function(){return d},us:function(){return g}});var T=t(8522);var m=t.
n(T);var E=t(5324);var l=t(3589);const D=256*1024*1024;function g(i){return(0,l.o)(JSON.stringify(i),16)}function h(i){return(0,T.deflateRawSync)(JSON.stringify(i)).toString("base64")}function v(i){try{
const c=(0,T.inflateRawSync)(Buffer.from(i,"base64"),{maxOutputLength:D});return new Map(JSON.parse(c.toString()))}catch{return void 0}}function d(i,c){const[a,r]=[v(i.packedSplit),v(c.packedSplit)];if(!a||
!r)return"";const _=[...a.keys(),...r.keys()].find(e=>a.has(e)!==r.has(e));if(_!==void 0){const[e,o]=a.has(_)?[i,c]:[c,i];return`${e.file} knows the test ${(0,E.TL)(_)}, and ${o.file} does not.`}const[
n,s]=[...a].find(([e,o])=>r.get(e)!==o)??[];return n===void 0?"":`${i.file} has the test ${(0,E.TL)(n)} in shard ${String(s)}, and ${c.file} has it in shard ${String(r.get(n))}.`}}),6877:(function(W,C,t){
t.d(C,{$v:function(){return c},X:function(){return d},_z:function(){return v},cl:function(){return h}});var T=t(2560);var m=t.n(T);var E=t(3342);var l=t(1650);const D=2e5;class g extends Error{}async function h(a,r,_){
const n=[];const s=m().parser(true);s.onopentag=({name:e,attributes:o})=>{if(n.length===0&&!r.includes(e))return;const M={name:e,attributes:o,children:[],text:""};n.at(-1)?.children.push(M);n.push(M)};
s.onclosetag=()=>{const e=n.pop();if(e&&n.length===0)_(e)};s.ontext=s.oncdata=e=>{const o=n.at(-1);if(o)o.text=(o.text+e).slice(-D)};s.onerror=({message:e})=>{throw new g(`it is not XML in UTF-8, or i\
s cut short (${e.split("\n",1).join("")}, line ${s.line+1})`)};try{for await(const e of(0,l.w7)(a))s.write(e);s.close();return void 0}catch(e){if(e instanceof g||(0,l.Or)(e))return new E.HR(e.message);
throw e}}function v(a,r){return a?.children.find(_=>_.name===r)}function d(a){return a.replace(/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function i(a){
return d(a).replace(/[\t\n\r]/g,r=>`&#${r.charCodeAt(0)};`)}function c(a){return Object.entries(a).map(([r,_])=>_===void 0?"":` ${r}="${i(String(_))}"`).join("")}}),3866:(function(W,C,t){t.d(C,{NF:function(){
return _},sX:function(){return d},w:function(){return c}});var T=t(6760);var m=t.n(T);var E=t(2869);var l=t(3342);var D=t(5324);var g=t(5552);var h=t(1650);var v=t(6906);const d="CTestTestfile.cmake";
const i=["CMakeFiles","Testing","_deps"];async function c(n,s){const e=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,v.g8)(n),s.preset);if(e instanceof l.HR){return new l.
g7([(0,E.z3)("bad-usage",e.about("preset"))])}const o=s["build-dir"]??(e?m().relative(n,e.build)||".":g.PZ);return{folder:m().resolve(n,o),label:`build-dir ${(0,D.TL)(o)}`,preset:e}}const a=n=>h.aq.isFile(
m().join(n,"CMakeCache.txt"));function r(n){if(h.aq.isFile(m().join(n,d)))return[n];return h.aq.list(n).filter(s=>!i.includes(s)).sort().map(s=>m().join(n,s)).filter(s=>h.aq.realPath(s)===s&&!a(s)).flatMap(
s=>r(s))}function _(n){if(!h.aq.isFolder(n)){return new l.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(h.aq.isFile(m().join(n,d)))return[n];const s=a(
n)?r(h.aq.realPath(n)):[];return s.length>0?s:new l.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,C,t){t.d(C,{D3:function(){return h},fS:function(){return d},
mz:function(){return v}});var T=t(6760);var m=t.n(T);var E=t(3342);var l=t(1650);var D=t(9784);async function g(i,c){const a=[`--git-dir=${m().join(i,".git")}`,`--work-tree=${i}`];const{status:r,stdout:_,
stderr:n}=await(0,D.e)("git",[...a,...c],{cwd:i});if(r===0||r===1&&n==="")return _;return new E.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function h(i){if(!l.aq.exists(
m().join(i,".git")))return"";const c=await g(i,["rev-parse","--verify","--quiet","HEAD"]);return c instanceof E.HR?c:c.toString().trim()}async function v(i){const c=await h(i);return c instanceof E.HR?
"":c}async function d(i,c){const a=["--",".",...c.map(n=>`:(exclude,literal)${(0,l.sq)(n)}`)];const[r,_]=await Promise.all([g(i,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...a]),
g(i,["ls-files","--others","--exclude-standard","-z",...a])]);if(r instanceof E.HR)return r;if(_ instanceof E.HR)return _;return{diff:r,untracked:_.toString().split("\0").filter(Boolean)}}}),3059:(function(W,C,t){
t.d(C,{Pf:function(){return c},RY:function(){return i},mK:function(){return h}});var T=t(1421);var m=t.n(T);var E=t(8500);var l=t.n(E);var D=t(1650);var g=t(7321);const h=process.platform!=="win32";const v=2e3;
function d({code:a,message:r}){return{status:void 0,startError:a??r}}class i{exit;process;hasEnded=false;constructor(r,_,n){const{cwd:s,variables:e,stdio:o,isForeground:M}=n;try{const L=(0,T.spawn)(r,
_,{cwd:s,env:e,stdio:o,detached:h&&!M});this.process=L;this.exit=new Promise(u=>{L.on("error",f=>{u(d(f))});L.on("exit",(f,P)=>{u(P?{status:void 0,signal:P}:{status:f??1})})})}catch(L){if(!(0,D.Or)(L))
throw L;this.exit=Promise.resolve(d(L))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(r=>r??
[])}signal(r){this.process?.kill(r)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(h&&this.isRunning())this.signalGroup("SIGTERM");const r=Date.now()+(h?v:0);while(this.
isRunning()&&Date.now()<r)await(0,E.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!h)(0,T.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const r=(0,g.
Ap)(this.pid);this.signalGroup("SIGKILL");for(const _ of r)(0,D.CD)(()=>process.kill(_,"SIGKILL"))}abandon(){for(const r of this.outputs)r.destroy();this.process?.unref()}signalGroup(r){const{pid:_}=this;
if(_===void 0)return false;return(0,D.CD)(()=>process.kill(h?-_:_,r))??false}}function c(a,r){for(const _ of a)process.on(_,r);return()=>{for(const _ of a)process.off(_,r)}}}),3589:(function(W,C,t){t.
d(C,{o:function(){return E}});var T=t(7598);var m=t.n(T);function E(l,D){return(0,T.createHash)("sha256").update(l).digest("hex").slice(0,D)}}),6906:(function(W,C,t){t.d(C,{Kp:function(){return _},wG:function(){
return c},kX:function(){return a},g8:function(){return i},K7:function(){return r}});var T=t(6760);var m=t.n(T);var E=t(1650);var l=t(968);var D=t(2127);;const g=20;const h=4e6;const v=(0,l.RZ)(()=>new D.
D);async function d(n,s,{cwd:e,variables:o,seconds:M=g}){const L=new AbortController;const u=setTimeout(()=>{L.abort(`it did not answer within ${M} seconds`)},M*1e3);const f={cwd:e,variables:o,stopSignal:L.
signal,mostCharacters:h};const P=await v().capture(n,s,f);clearTimeout(u);return P};function i(n){return{platform:process.platform,cwd:n,variables:process.env,files:E.aq,probe:(s,e,o)=>d(s,e,{cwd:n,variables:o})}}
function c({platform:n}){return n==="win32"?m().win32:m().posix}function a({platform:n},s){return n==="win32"&&!/\.exe$/i.test(s)?`${s}.exe`:s}function r(n,s){const e=c(n);return(n.variables.PATH??n.variables.
Path??"").split(e.delimiter).filter(o=>e.isAbsolute(o)).map(o=>e.join(o,a(n,s))).find(o=>n.files.isProgram(o))}function _(n,s){const e=c(n);if(e.basename(s)===s)return r(n,s);const o=e.resolve(n.cwd,s);
return[o,a(n,o)].find(M=>n.files.isProgram(M))}}),7321:(function(W,C,t){t.d(C,{Ap:function(){return h},CN:function(){return v},Qn:function(){return D},Uj:function(){return E},Wv:function(){return l},aj:function(){
return g}});var T=t(968);var m=t(1650);function E(){return m.aq.list("/proc").map(Number).filter(Boolean)}function l(d){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(m.aq.read(`/proc/${d}/stat`)??
"");if(!i)return void 0;const[,c="",a,r,_]=i;return{pid:d,name:c,parent:Number(r),session:Number(_),isAlive:a!=="Z"}}function D(d,i){const c=m.aq.read(`/proc/${d}/environ`)?.split("\0");return c?.find(
a=>a.startsWith(`${i}=`))?.slice(i.length+1)}function g(d){return/^Max file locks +(\S+)/m.exec(m.aq.read(`/proc/${d}/limits`)??"")?.[1]}function h(d){const i=E().flatMap(r=>l(r)??[]);const c=(0,T.$z)(
i,({parent:r})=>r);const a=new Set(i.filter(({session:r})=>r===d));for(const{pid:r}of a)for(const _ of c.get(r)??[])a.add(_);return[...a].map(({pid:r})=>r)}function v(){const d=/^Cpus_allowed_list:(.*)/m.
exec(m.aq.read("/proc/self/status")??"")?.[1]??"";return[...d.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,c=i])=>Array.from({length:Number(c)-Number(i)+1},(a,r)=>Number(i)+r))}}),9784:(function(W,C,t){
t.d(C,{e:function(){return m}});var T=t(1260);async function m(E,l,{cwd:D,variables:g=process.env,input:h}={}){const v=[];const d=[];try{const i=await(0,T.m)(`"${E}"`,[...l],{cwd:D,env:g,input:h===void 0?
void 0:Buffer.from(h),silent:true,ignoreReturnCode:true,listeners:{stdout:c=>v.push(c),stderr:c=>d.push(c)}});return{status:i,stdout:Buffer.concat(v),stderr:Buffer.concat(d).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${E} cannot be started`}}}}),2127:(function(W,C,t){t.d(C,{D:function(){return i},c:function(){return d}});var T=t(7598);var m=t.n(T);var E=t(7030);var l=t.n(E);var D=t(3059);
const g=`mark=$1 parent=$2 groups=' '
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
`;const h=1e3;function v(c){return{status:void 0,stdout:"",stderr:c}}function d(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:a=false}={}){this.mark=a?String((0,T.randomInt)(2**30,2**31)):"";if(D.mK){const r=["-c",g,"cmake-rig-watchdog",this.mark,String(process.pid)];const _=["pipe","ignore","ignore"];this.watchdog=
new D.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:_});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof E.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},h).unref()}static async ofDaemons(){const a=new i({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${a.mark}:`;await a.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return a}start(a,r,_){const n=this.mark?{..._.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:_.variables;const s=new D.RY(a,r,{..._,variables:n});if(s.pid!==void 0){this.
watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(a,r,{cwd:_,variables:n,stopSignal:s,mostCharacters:e=Infinity}){if(s?.aborted)return Promise.resolve(v(String(s.
reason)));const o=this.start(a,r,{cwd:_,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(M=>{const L=P=>{o.kill();o.abandon();M(v(P))};const u=()=>{L(String(s?.reason))};const f=P=>new Promise(
O=>{let K="";P.setEncoding("utf8").on("data",U=>{K+=U;if(K.length>e)L("it does not stop printing")});P.on("close",()=>{O(K)})});s?.addEventListener("abort",u);void Promise.all([o.exit,...o.outputs.map(
f)]).then(([P,O="",K=""])=>{s?.removeEventListener("abort",u);if(P.startError)M(v(`it cannot be started (${P.startError})`));else if(P.signal)M(v(`it died of ${P.signal}`));else M({...P,stdout:O,stderr:K})})})}runSystemProgram(a,r){
const _=["-c",'command -p "$@"',"sh",a,...r];return this.capture("/bin/sh",_,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(a){if(a.isRunning())return;this.lingering.delete(a);this.watchdog?.input?.write(`remove ${String(a.pid)}
`)}}})};;
