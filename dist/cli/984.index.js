"use strict";exports.id=984;exports.ids=[984,94];exports.modules={5481:(function(W,C,t){t.d(C,{x:function(){return l}});var T=t(6760);var _=t.n(T);var O=t(1650);function l(M,h=/./){const d=O.aq.read(_().join(M,"CM\
akeCache.txt"))??"";const m=[...d.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(m.flatMap(([,p="",c="",r=""])=>h.test(c)?[[p,r]]:[]))}}),3984:(function(W,C,t){t.r(C);t.d(C,{mergeReports:function(){
return V}});var T=t(6760);var _=t.n(T);var O=t(968);var l=t(2869);var M=t(3342);var h=t(5324);var d=t(8850);var m=t(5828);var p=t(5962);var c=t(8406);var r=t(4884);;const f={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function u(A){return A.reduce(($,E)=>Math.max($,f[(0,c.s8)(E)?"flaky":E.outcome]),0)}function P(A){const $=new Map;for(const{results:E}of A){for(const[R,I]of(0,c.$H)(E)){const K=$.get(
R);if(!K||u(I)>u(K))$.set(R,I)}}return[...$.values()].flat()}function n(A,$,E){const R=[...(0,O.$z)(A,E)];if(R.length<2)return void 0;const I=R.map(([B,[S]])=>`${S?.file??""} ${B}`);const K=`The repor\
ts come from ${R.length} different ${$}, so they are not of one run: ${(0,h.KE)(I,5)}.`;return(0,l.z3)("tests-lost",K)}function e(A){const $=A.filter(({provenance:E})=>E.commit);return n($,"commits",({
provenance:E})=>`is of ${E.commit.slice(0,12)}`)??n($,"states of the sources",({provenance:{changes:E}})=>E?`has the uncommitted changes ${E.slice(0,8)}`:"has no uncommitted changes")??n(A,"configurat\
ions",({provenance:E})=>`is of ${E.configuration||"none"}`)}function s(A){const $=[...(0,O.$z)(A,({split:S,shard:x})=>`${S} ${x.count}`).values()];const[E,R]=$.map(([S])=>S);if(!E||!R)return void 0;const I=$.
map(S=>`(${(0,h.KE)(S.map(({file:x})=>x),3)})`);const K=`The reports come from ${$.length} different splits, so some tests may have run in no shard: ${(0,h.KE)(I,5)}. ${(0,r.bk)(E,R)}`;const B="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,l.z3)("tests-lost",K.trimEnd(),{hint:B})}function o(A){const $=A[0]?.shard.count??
0;const E=new Set(A.map(({shard:I})=>I.index));const R=Array.from({length:$},(I,K)=>K+1).filter(I=>!E.has(I));if(R.length===0)return void 0;return(0,l.z3)("tests-lost",`The run has ${(0,h.hS)($,"shard")}\
, but there is no report of shard ${(0,h.KE)(R.map(String))}.`)}function D(A,$){const E=Math.max(...A.map(K=>K.mostGpus));const R=$.filter(({gpusNeeded:K=Infinity})=>K<=E).map(({name:K})=>K);if(R.length===
0)return void 0;const I=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,h.KE)(R)}.`;return(0,l.z3)("tests-lost",I,{hint:"Run all shards on run\
ners with equally many GPUs."})}function L(A,$){return e(A)??s(A)??o(A)??D(A,$)}var i=t(7162);;async function a(A,$,E){const R=new Map;const I=[];for(const K of(0,O.Am)($)){let B=false;for(const S of(await(0,
i.I)(A,K)).filter(x=>x!==E)){const[x,F]=[_().relative(A,S),await(0,p.t)(S)];if(!(F instanceof M.HR)&&F.isMerged&&S!==_().resolve(A,K)){continue}B=true;if(F instanceof M.HR)I.push((0,l.z3)("bad-report",
F.about(x)));else R.set(S,{...F,file:x})}if(!B){I.push((0,l.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,h.TL)(K)}, so nothing shows that tests ran.`))}}return{reports:[...R.values()],
problems:I}}function v(A){const $=A.flatMap(({shard:E,warnings:R})=>R.map(I=>({...I,shard:E})));return[...(0,O.$z)($,({message:E})=>E).values()].flatMap(([E,...R])=>{if(!E)return[];const I=(0,O.Am)([E,
...R].map(({shard:B})=>B.index)).sort((B,S)=>B-S);const K=`${I.length>1?"Shards":"Shard"} ${(0,h.KE)(I.map(String),8)}: `;return(0,l.$e)(E.code,(E.shard.count>1?K:"")+E.message)})}async function g(A,$,E){
const{reports:R,problems:I}=await a(A,$,E);const K=P(R);const B=L(R,K);const S=R.flatMap(({file:x,errors:F})=>F.map(X=>(0,l.z3)("bad-build",`${x}: ${X}`)));return{reports:R,results:K,diagnostics:[...I,
...B?[B]:[],...S,...v(R)]}}function U(A){return A.reduce(($,{gpus:E,seconds:R})=>$+E*R,0)}var y=t(4254);var j=t(3840);var N=t(4173);var z=t(3866);var w=t(4857);;async function H(A,$){const E=await(0,w.
D3)(A);if(E instanceof M.HR)return[(0,N.QN)(E)];const R=$.filter(({provenance:B})=>E&&![E,""].includes(B.commit));if(R.length===0)return[];const I=R.map(({file:B,provenance:S})=>`${B} is of ${S.commit.
slice(0,12)}`);const K=`This checkout is at commit ${E.slice(0,12)}, but ${(0,h.KE)(I,5)}.`;return[(0,l.z3)("bad-report",K,{hint:"Run the tests again, or check out the commit that was tested."})]}function J(A){
const $=Math.max(...A.map(({seconds:R})=>R));const E=U(A);return[...(0,O.Am)(A.map(({provenance:R})=>`Tested: ${(0,N.q0)(R)}.`)),`The longest shard took ${(0,h.p0)($)}.${E>0?` GPU time used: ${(0,h.p0)(
E)}.`:""}`]}function Z(A,{reports:$,results:E},R){return{...A,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...$.map(({gpus:I})=>I)),mostGpus:Math.max(...$.map(({mostGpus:I})=>I)),
seconds:$.reduce((I,{seconds:K})=>I+K,0),errors:R.filter(({severity:I})=>I==="error").map(({message:I})=>I),warnings:R.filter(({severity:I})=>I==="warning"),results:E}}async function Y(A){if(!A)return[];
const $=await(0,j.AB)(A);return $ instanceof M.HR?[]:(await(0,j.ne)(A,!$.isMerged))?.findings??[]}async function V({root:A,cwd:$,settings:E}){const R=E["junit-file"]&&_().resolve($,E["junit-file"]);const I=async G=>({
report:(0,d.EI)({diagnostics:[...G,...await Y(R)]})});let K=E.reports;if(K.length===0){const G=await(0,z.w)($,E);if(G instanceof M.HR)return I(G.findings);K=[_().relative($,_().join(G.folder,"junit"))]}
const B=await g($,K,R);const{reports:S,results:x}=B;const[F]=S;if(!F)return I(B.diagnostics);const X=[...B.diagnostics,...await H(A,S)];const Q=(0,d.kg)([(0,m.L)(`Tests of ${(0,h.hS)(S.length,"shard")}`,
x),(0,d.EI)({diagnostics:X,notes:J(S)})]);if(!R)return{report:Q};const k=(0,y.U)(R,Z(F,B,X));return k?{report:(0,d.kg)([Q,(0,d.EI)({diagnostics:[k]})])}:{report:(0,d.kg)([Q,(0,d.EI)({notes:[`JUnit rep\
ort: ${R}`]})]),junitFile:R}}}),5828:(function(W,C,t){t.d(C,{L:function(){return e}});var T=t(968);var _=t(8406);var O=t(2869);var l=t(5324);var M=t(8850);const h=10;const d=3;const m=500;function p(s,o){
return s.filter(D=>D.outcome===o)}function c({name:s,reason:o,output:D,place:L,command:i,failedAttempts:a}){const v=a.length>0?` ${a.length+1} times`:"";const g=`${(0,l.ml)(s,m)} failed${v}: ${o.replace(
/\.$/,"")}.`;return(0,O.z3)("test-failed",g,{...L,test:s,output:(0,_.pJ)(D),command:i})}function r(s){return[...(0,T.$z)(s,o=>o.cause??o).values()].flatMap(o=>{const[D,...L]=o;if(!D||o.length<d)return o.
map(c);const i=(0,l.KE)(L.map(({name:a})=>(0,l.ml)(a,m)),5);return{...c(D),hint:`${L.length} more tests failed in the same way: ${i}.`}})}function f({name:s,place:o,failedAttempts:D}){const{reason:L="",
output:i=""}=D[0]??{};const a=`${s} passed only at attempt ${D.length+1}. At first it failed: ${L}.`;return(0,O.$e)("test-flaky",a,{...o,test:s,output:(0,_.pJ)(i)})}function u(s){if(s.length===0)return[];
const o=(0,l.KE)(s.map(({name:D,reason:L})=>`${D} (${L})`));return[(0,O.z3)("tests-lost",`There is no result for ${(0,l.hS)(s.length,"test")}: ${o}.`)]}function P(s){const o=(i,a)=>({title:i,columns:[
"Test","Why"],rows:p(s,a).map(({name:v,reason:g})=>[v,g])});const D=s.filter(_.s8).map(({name:i,failedAttempts:a})=>[i,String(a.length+1)]);const L=s.filter(({outcome:i,seconds:a})=>i!=="skipped"&&a>0).
sort((i,a)=>a.seconds-i.seconds).slice(0,h).map(({name:i,seconds:a})=>[i,a.toFixed(2)]);return[o("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",
columns:["Test","Seconds"],rows:L},o("Skipped tests","skipped")].filter(({rows:i})=>i.length>0)}function n(s){const o=L=>p(s,L).length;const D=s.filter(_.s8).length;return[`${o("passed")} passed${D>0?
` (${D} of them flaky)`:""}`,`${o("failed")} failed`,`${o("skipped")} skipped`,...o("lost")>0?[`${o("lost")} without a result`]:[]].join(", ")}function e(s,o){return(0,M.EI)({diagnostics:[...u(p(o,"lo\
st")),...r(p(o,"failed")),...o.filter(_.s8).map(f)],notes:[`${s}: ${n(o)}.`],listings:P(o)})}}),5962:(function(W,C,t){t.d(C,{f:function(){return f},t:function(){return P}});var T=t(2869);var _=t(3342);
var O=t(578);var l=t(4756);var M=t(6877);const h=["flakyFailure","rerunFailure"];const d=["disabled","notrun"];function m(n){return e=>n.flatMap(({attributes:s})=>s.name===l.H3+e?s.value??"":[])}function p({
attributes:{time:n=""}}){const e=n.trim()===""?NaN:Number(n);return e>=0&&e<Infinity?e:NaN}function c(n,e){return{reason:e?.attributes.message??"",seconds:p(n),output:(0,M._z)(n,"system-out")?.text??""}}
function r(n){const{name:e="",classname:s=e,status:o="",file:D,line:L}=n.attributes;const i=["failed","lost","skipped"].find(g=>(0,M._z)(n,l.wK[g]));const a=n.children.filter(g=>h.includes(g.name));const v=m(
(0,M._z)(n,"properties")?.children??[]);return{...c(n,i&&(0,M._z)(n,l.wK[i])),name:e,id:s,outcome:i??(d.includes(o)?"skipped":"passed"),failedAttempts:a.map(g=>c(g,g)),place:D===void 0?void 0:{file:D,
line:Number(L)||void 0},cause:v("cause")[0],command:v("command")[0],gpusNeeded:Number(v("gpus-needed")[0])||void 0}}async function f(n,e){const s=[];const o=await(0,M.cl)(n,["testcase","property"],D=>{
if(D.name==="property")s.push(D);else if(D.attributes.classname!==l.ZG)e(r(D))});return o??m(s)}function u(n){const e=T.Lp.find(s=>n.startsWith(`${s}: `));return e?{code:e,message:n.slice(e.length+2)}:
{code:"bad-report",message:n}}async function P(n){const e=[];const s=await f(n,a=>e.push({...a,seconds:a.seconds||0}));if(s instanceof _.HR)return s;const o=a=>s(a)[0]??"";const D=a=>Number(o(a))||0;const L={
index:D("shard"),count:D("shards")};const i=L.index>=1&&L.index<=L.count&&L.count<=O.b.shards;if(!o("split")||s("split").length>1||!i){return new _.HR("it is not the JUnit report of one shard, as `cma\
ke-rig test` writes it")}if(e.length!==D("tests")){return new _.HR(`it has ${e.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{commit:o("commit"),changes:o("\
changes"),files:o("files"),configuration:o("configuration"),options:o("options"),filters:o("filters")},split:o("split"),packedSplit:s("packed-split").join(""),shard:L,isMerged:o("merged")==="true",gpus:D(
"gpus"),mostGpus:D("most-gpus"),seconds:D("seconds"),errors:s("error"),warnings:s("warning").map(u),results:e}}}),4254:(function(W,C,t){t.d(C,{U:function(){return L}});var T=t(3024);var _=t.n(T);var O=t(
6760);var l=t.n(O);var M=t(2869);var h=t(3342);var d=t(5324);var m=t(1650);var p=t(4756);var c=t(8406);var r=t(6877);const f=32e3;const u=500;function P(i,a){const v=i.filter(([,g])=>g!==void 0).map(([
g,U])=>`${a}  <property${(0,r.$v)({name:p.H3+g,value:(0,d.ml)(String(U),f)})}/>
`);return v.length>0?`${a}<properties>
${v.join("")}${a}</properties>
`:""}const n=i=>`<system-out>${(0,r.X)(i)}</system-out>`;function e({outcome:i,reason:a,output:v}){const g=p.wK[i];if(!g)return[];const U=`<${g}${(0,r.$v)({message:a})}`;return[i==="skipped"?`${U}/>`:
`${U}>${(0,r.X)((0,c.pJ)(v))}</${g}>`]}function s(i){const{name:a,id:v,outcome:g,seconds:U,output:y,place:j,failedAttempts:N,cause:z,command:w,gpusNeeded:H}=i;const J=g==="passed"?"flakyFailure":"reru\
nFailure";const Z=E=>`<${J}${(0,r.$v)({message:E.reason,time:E.seconds.toFixed(3)})}>${n(E.output)}</${J}>`;const Y=[...e(i),...N.map(Z),n(y)];const V=(0,r.$v)({name:(0,d.ml)(a,f),classname:v,time:Number(
U.toFixed(3)),file:j?.file,line:j?.line});const A=w&&w.length<=f?w:void 0;const $=P([["cause",z],["command",A],["gpus-needed",H]],"    ");return`  <testcase${V}>
${$}${Y.map(E=>`    ${E}
`).join("")}  </testcase>
`}function o(i,a){const v=(0,r.$v)({name:`cmake-rig error ${a+1}`,classname:p.ZG,time:0});const g=(0,d.ml)(i,f);return`  <testcase${v}>
    <error${(0,r.$v)({message:g})}/>
  </testcase>
`}function D(i){const{provenance:a,shard:v,results:g,errors:U}=i;const y=w=>g.filter(H=>H.outcome===w).length;const j=(0,r.$v)({name:(0,p.Az)(v),tests:g.length+U.length,failures:y("failed"),errors:y("\
lost")+U.length,skipped:y("skipped"),time:g.reduce((w,H)=>w+H.seconds,0).toFixed(3)});const N=i.packedSplit.match(new RegExp(`.{1,${f}}`,"g"))??[];const z=[["split",i.split],...Object.entries(a),["sha\
rd",v.index],["shards",v.count],["merged",i.isMerged?"true":void 0],["tests",g.length],["gpus",i.gpus],["most-gpus",i.mostGpus],["seconds",i.seconds.toFixed(3)],...U.map(w=>["error",w]),...i.warnings.
map(({code:w,message:H})=>["warning",`${w}: ${H}`]),...N.map(w=>["packed-split",w])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${j}>
${P(z,"  ")}`}function L(i,a){const v=(0,m.z3)(()=>{_().mkdirSync(l().dirname(i),{recursive:true});_().writeFileSync(i,D(a));for(let g=0;g<a.results.length;g+=u){_().appendFileSync(i,a.results.slice(g,
g+u).map(s).join(""))}_().appendFileSync(i,`${a.errors.map(o).join("")}</testsuite>
`)});return v instanceof h.HR?(0,M.z3)("write-failed",v.about("junit-file")):void 0}}),4756:(function(W,C,t){t.d(C,{Az:function(){return l},H3:function(){return T},ZG:function(){return _},wK:function(){
return O}});const T="cmake-rig.";const _=`${T}run`;const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function l({index:M,count:h}){return`shard-${M}-of-${h}`}}),3840:(function(W,C,t){
t.d(C,{AB:function(){return c},ne:function(){return P},vq:function(){return r}});var T=t(3024);var _=t.n(T);var O=t(2869);var l=t(3342);var M=t(1650);var h=t(5962);var d=t(4254);var m=t(4756);const p="\
This report is out of date. A later run began, and did not get as far as its own report.";async function c(n){if(!M.aq.isFile(n))return new l.HR("there is no such file");const e=await(0,h.t)(n);if(e instanceof
l.HR)return e;return{...e,errors:e.errors.filter(s=>s!==p)}}function r(n){const e=M.aq.isFile(n)?(0,M.CD)(()=>f(n)):void 0;return e?.includes(`name="${m.H3}split"`)??false}function f(n){const[e,s]=[_().
openSync(n,"r"),Buffer.alloc(1e3)];const o=_().readSync(e,s);_().closeSync(e);return s.toString("utf8",0,o)}function u(n){const e=(0,M.z3)(()=>{_().unlinkSync(n)});return!(e instanceof l.HR)}async function P(n,e){
if(!r(n)||!e&&u(n))return void 0;const s=await c(n);if(s instanceof l.HR)return void 0;const o=(0,d.U)(n,{...s,errors:[...s.errors,p]});const D="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return o&&new l.g7([(0,O.z3)(o.code,o.message,{hint:D})])}}),4173:(function(W,C,t){t.d(C,{Jj:function(){return o},QN:function(){return n},b$:function(){return e},
q0:function(){return L},wm:function(){return D}});var T=t(3024);var _=t.n(T);var O=t(6760);var l=t.n(O);var M=t(968);var h=t(5481);var d=t(2869);var m=t(3342);var p=t(4857);var c=t(3589);var r=t(1650);
const f={bytes:1024*1024,files:2e3};const u={commit:"",changes:"",files:"",diagnostics:[]};function P(i,a){const v=a.map(g=>{const U=l().resolve(i,g);const y=r.aq.isFile(U)?(0,r.CD)(()=>_().statSync(U)):
void 0;if(!y)return"";const j=y.size<=f.bytes&&a.length<=f.files;const N=j?(0,r.CD)(()=>_().readFileSync(U)):void 0;return`${g} ${N?(0,c.o)(N,16):`${y.size} ${y.mtimeMs}`}
`});return(0,c.o)(v.join(""),16)}function n(i){return(0,d.$e)("bad-report",i.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(i,a){
const v=j=>({...u,diagnostics:[n(j)]});const g=await(0,p.D3)(i);if(g instanceof m.HR)return v(g);if(g==="")return u;const U=a.map(j=>l().relative(i,j)).filter(j=>j&&!(0,r.dr)(j));const y=await(0,p.fS)(
i,U);if(y instanceof m.HR)return v(y);return{commit:g,changes:y.diff.length>0?(0,c.o)(y.diff,16):"",files:P(i,y.untracked),diagnostics:[]}}function s({tests:i},a){const v=i.flatMap(({command:g=[],properties:{
WORKING_DIRECTORY:U=""}})=>g.filter(y=>!y.startsWith("-")).map(y=>l().resolve(a,U,y)));return P(a,(0,M.Am)(v).sort())}function o({commit:i,changes:a,files:v},g,U,{forTests:y,filterText:j}){const N=[...(0,
h.x)(g,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([z])=>z!=="SITE");return{commit:i,changes:a,files:i?v:s(U,g),configuration:U.configuration,options:(0,c.o)(JSON.stringify([N,y]),16),filters:j}}function D(i,a){
const v=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test a\
rguments"],["files",a.commit?"was made with other untracked files":"was made with other test programs"]];return v.find(([g])=>i[g]!==a[g])?.[1]}function L({commit:i,changes:a,configuration:v,options:g,
filters:U}){const y=g?"no filter":"filters that were not recorded";return[(i?`commit ${i.slice(0,12)}`:"an unknown commit")+(a&&" with uncommitted changes"),...v?[`configuration ${v}`]:[],U?`the tests\
 that ${U} selects`:y].join(", ")}}),7162:(function(W,C,t){t.d(C,{I:function(){return l},t:function(){return M}});var T=t(6760);var _=t.n(T);var O=t(1650);async function l(h,d){const m=_().resolve(h,d);
if(O.aq.isFile(m))return[m];const{globSync:p}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const c={absolute:true,dot:true,expandDirectories:false};const r=O.aq.isFolder(m)?p("**/*.xml",{
...c,cwd:m}):p((0,O.sq)(d),{...c,cwd:h});return r.map(f=>_().normalize(f)).sort()}async function M(h,d){return(await Promise.all(d.map(m=>l(h,m)))).flat()}}),8406:(function(W,C,t){t.d(C,{$H:function(){
return M},C2:function(){return h},Mr:function(){return _},iI:function(){return l},pJ:function(){return d},s8:function(){return O}});var T=t(968);function _({name:m,id:p},c,r){return{name:m,id:p,outcome:c,
reason:r,seconds:0,output:"",failedAttempts:[]}}function O({outcome:m,failedAttempts:p}){return m==="passed"&&p.length>0}function l({outcome:m}){return m==="failed"||m==="lost"}function M(m){return(0,
T.$z)(m,({id:p})=>p)}function h(m,p){return[...new Map([...M(m),...M(p)]).values()].flat()}function d(m){return m.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4884:(function(W,C,t){
t.d(C,{KY:function(){return d},bk:function(){return p},us:function(){return h}});var T=t(8522);var _=t.n(T);var O=t(5324);var l=t(3589);const M=256*1024*1024;function h(c){return(0,l.o)(JSON.stringify(
c),16)}function d(c){return(0,T.deflateRawSync)(JSON.stringify(c)).toString("base64")}function m(c){try{const r=(0,T.inflateRawSync)(Buffer.from(c,"base64"),{maxOutputLength:M});return new Map(JSON.parse(
r.toString()))}catch{return void 0}}function p(c,r){const[f,u]=[m(c.packedSplit),m(r.packedSplit)];if(!f||!u)return"";const P=[...f.keys(),...u.keys()].find(s=>f.has(s)!==u.has(s));if(P!==void 0){const[
s,o]=f.has(P)?[c,r]:[r,c];return`${s.file} knows the test ${(0,O.TL)(P)}, and ${o.file} does not.`}const[n,e]=[...f].find(([s,o])=>u.get(s)!==o)??[];return n===void 0?"":`${c.file} has the test ${(0,O.
TL)(n)} in shard ${String(e)}, and ${r.file} has it in shard ${String(u.get(n))}.`}}),6877:(function(W,C,t){t.d(C,{$v:function(){return r},X:function(){return p},_z:function(){return m},cl:function(){
return d}});var T=t(2560);var _=t.n(T);var O=t(3342);var l=t(1650);const M=2e5;class h extends Error{}async function d(f,u,P){const n=[];const e=_().parser(true);e.onopentag=({name:s,attributes:o})=>{
if(n.length===0&&!u.includes(s))return;const D={name:s,attributes:o,children:[],text:""};n.at(-1)?.children.push(D);n.push(D)};e.onclosetag=()=>{const s=n.pop();if(s&&n.length===0)P(s)};e.ontext=e.oncdata=
s=>{const o=n.at(-1);if(o)o.text=(o.text+s).slice(-M)};e.onerror=({message:s})=>{throw new h(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const s of(0,
l.w7)(f))e.write(s);e.close();return void 0}catch(s){if(s instanceof h||(0,l.Or)(s))return new O.HR(s.message);throw s}}function m(f,u){return f?.children.find(P=>P.name===u)}function p(f){return f.replace(
/[&<>"]/g,u=>`&#${u.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function c(f){return p(f).replace(/[\t\n\r]/g,u=>`&#${u.charCodeAt(0)};`)}function r(f){return Object.
entries(f).map(([u,P])=>P===void 0?"":` ${u}="${c(String(P))}"`).join("")}}),3866:(function(W,C,t){t.d(C,{NF:function(){return P},sX:function(){return p},w:function(){return r}});var T=t(6760);var _=t.
n(T);var O=t(2869);var l=t(3342);var M=t(5324);var h=t(5552);var d=t(1650);var m=t(6906);const p="CTestTestfile.cmake";const c=["CMakeFiles","Testing","_deps"];async function r(n,e){const s=e.preset===
void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,m.g8)(n),e.preset);if(s instanceof l.HR){return new l.g7([(0,O.z3)("bad-usage",s.about("preset"))])}const o=e["build-dir"]??(s?_().
relative(n,s.build)||".":h.PZ);return{folder:_().resolve(n,o),label:`build-dir ${(0,M.TL)(o)}`,preset:s}}const f=n=>d.aq.isFile(_().join(n,"CMakeCache.txt"));function u(n){if(d.aq.isFile(_().join(n,p)))
return[n];return d.aq.list(n).filter(e=>!c.includes(e)).sort().map(e=>_().join(n,e)).filter(e=>d.aq.realPath(e)===e&&!f(e)).flatMap(e=>u(e))}function P(n){if(!d.aq.isFolder(n)){return new l.HR("the fo\
lder does not exist. Configure and build first, or name another folder in build-dir")}if(d.aq.isFile(_().join(n,p)))return[n];const e=f(n)?u(d.aq.realPath(n)):[];return e.length>0?e:new l.HR("it has n\
o tests. Configure a project that calls enable_testing()")}}),4857:(function(W,C,t){t.d(C,{D3:function(){return d},fS:function(){return p},mz:function(){return m}});var T=t(6760);var _=t.n(T);var O=t(
3342);var l=t(1650);var M=t(9784);async function h(c,r){const f=[`--git-dir=${_().join(c,".git")}`,`--work-tree=${c}`];const{status:u,stdout:P,stderr:n}=await(0,M.e)("git",[...f,...r],{cwd:c});if(u===
0||u===1&&n==="")return P;return new O.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function d(c){if(!l.aq.exists(_().join(c,".git")))return"";const r=await h(c,["rev-pars\
e","--verify","--quiet","HEAD"]);return r instanceof O.HR?r:r.toString().trim()}async function m(c){const r=await d(c);return r instanceof O.HR?"":r}async function p(c,r){const f=["--",".",...r.map(n=>`\
:(exclude,literal)${(0,l.sq)(n)}`)];const[u,P]=await Promise.all([h(c,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...f]),h(c,["ls-files","--others","--exclude-standard","-z",...f])]);
if(u instanceof O.HR)return u;if(P instanceof O.HR)return P;return{diff:u,untracked:P.toString().split("\0").filter(Boolean)}}}),3059:(function(W,C,t){t.d(C,{Pf:function(){return r},RY:function(){return c},
mK:function(){return d}});var T=t(1421);var _=t.n(T);var O=t(8500);var l=t.n(O);var M=t(1650);var h=t(7321);const d=process.platform!=="win32";const m=2e3;function p({code:f,message:u}){return{status:void 0,
startError:f??u}}class c{exit;process;hasEnded=false;constructor(u,P,n){const{cwd:e,variables:s,stdio:o,isForeground:D}=n;try{const L=(0,T.spawn)(u,P,{cwd:e,env:s,stdio:o,detached:d&&!D});this.process=
L;this.exit=new Promise(i=>{L.on("error",a=>{i(p(a))});L.on("exit",(a,v)=>{i(v?{status:void 0,signal:v}:{status:a??1})})})}catch(L){if(!(0,M.Or)(L))throw L;this.exit=Promise.resolve(p(L))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(u=>u??[])}signal(u){this.process?.kill(u)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(d&&this.isRunning())this.signalGroup("SIGTERM");const u=Date.now()+(d?m:0);while(this.isRunning()&&Date.now()<u)await(0,O.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!d)(0,T.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const u=(0,h.A)(this.pid);this.signalGroup("SIGKILL");for(const P of u)
(0,M.CD)(()=>process.kill(P,"SIGKILL"))}abandon(){for(const u of this.outputs)u.destroy();this.process?.unref()}signalGroup(u){const{pid:P}=this;if(P===void 0)return false;return(0,M.CD)(()=>process.kill(
d?-P:P,u))??false}}function r(f,u){for(const P of f)process.on(P,u);return()=>{for(const P of f)process.off(P,u)}}}),3589:(function(W,C,t){t.d(C,{o:function(){return O}});var T=t(7598);var _=t.n(T);function O(l,M){
return(0,T.createHash)("sha256").update(l).digest("hex").slice(0,M)}}),6906:(function(W,C,t){t.d(C,{Kp:function(){return P},wG:function(){return r},kX:function(){return f},g8:function(){return c},K7:function(){
return u}});var T=t(6760);var _=t.n(T);var O=t(1650);var l=t(968);var M=t(2127);;const h=20;const d=4e6;const m=(0,l.RZ)(()=>new M.D);async function p(n,e,{cwd:s,variables:o,seconds:D=h}){const L=new AbortController;
const i=setTimeout(()=>{L.abort(`it did not answer within ${D} seconds`)},D*1e3);const a={cwd:s,variables:o,stopSignal:L.signal,mostCharacters:d};const v=await m().capture(n,e,a);clearTimeout(i);return v}
;function c(n){return{platform:process.platform,cwd:n,variables:process.env,files:O.aq,probe:(e,s,o)=>p(e,s,{cwd:n,variables:o})}}function r({platform:n}){return n==="win32"?_().win32:_().posix}function f({
platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function u(n,e){const s=r(n);return(n.variables.PATH??n.variables.Path??"").split(s.delimiter).filter(o=>s.isAbsolute(o)).map(o=>s.join(
o,f(n,e))).find(o=>n.files.isProgram(o))}function P(n,e){const s=r(n);if(s.basename(e)===e)return u(n,e);const o=s.resolve(n.cwd,e);return[o,f(n,o)].find(D=>n.files.isProgram(D))}}),7321:(function(W,C,t){
t.d(C,{A:function(){return l},C:function(){return M}});var T=t(968);var _=t(1650);function O(){return _.aq.list("/proc").filter(h=>/^\d+$/.test(h)).map(h=>{const d=_.aq.read(`/proc/${h}/stat`)??"";const[
,m,,p]=d.slice(d.lastIndexOf(")")+2).split(" ");return{pid:Number(h),parent:Number(m),session:Number(p)}})}function l(h){const d=O();const m=(0,T.$z)(d,({parent:c})=>c);const p=new Set(d.filter(({session:c})=>c===
h));for(const{pid:c}of p)for(const r of m.get(c)??[])p.add(r);return[...p].map(({pid:c})=>c)}function M(){const h=/^Cpus_allowed_list:(.*)/m.exec(_.aq.read("/proc/self/status")??"")?.[1]??"";return[...h.
matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,m=d])=>Array.from({length:Number(m)-Number(d)+1},(p,c)=>Number(d)+c))}}),9784:(function(W,C,t){t.d(C,{e:function(){return _}});var T=t(1260);async function _(O,l,{
cwd:M,variables:h=process.env,input:d}={}){const m=[];const p=[];try{const c=await(0,T.m)(`"${O}"`,[...l],{cwd:M,env:h,input:d===void 0?void 0:Buffer.from(d),silent:true,ignoreReturnCode:true,listeners:{
stdout:r=>m.push(r),stderr:r=>p.push(r)}});return{status:c,stdout:Buffer.concat(m),stderr:Buffer.concat(p).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}}),
2127:(function(W,C,t){t.d(C,{D:function(){return p}});var T=t(7598);var _=t.n(T);var O=t(7030);var l=t.n(O);var M=t(3059);const h=`mark=$1 parent=$2 groups=' '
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
`;const d=1e3;function m(c){return{status:void 0,stdout:"",stderr:c}}class p{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:r=false}={}){this.mark=r?String((0,T.randomInt)(2**30,2**31)):
"";if(M.mK){const f=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const u=["pipe","ignore","ignore"];this.watchdog=new M.RY("/bin/sh",f,{cwd:"/",variables:{},stdio:u});this.watchdog.abandon();
const{input:P}=this.watchdog;if(P instanceof O.Socket)P.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const f of this.lingering)this.forgetIfEnded(f)},d).unref()}static async ofDaemons(){
const r=new p({findsDaemons:true});if(process.platform==="linux"){const f=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",["--pid",String(process.pid),f])}return r}start(r,f,u){const P=this.mark?
{...u.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:u.variables;const n=new M.RY(r,f,{...u,variables:P});if(n.pid!==void 0){this.watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(r,f,{cwd:u,variables:P,stopSignal:n,mostCharacters:e=Infinity}){if(n?.aborted)return Promise.resolve(m(String(n.
reason)));const s=this.start(r,f,{cwd:u,variables:P,stdio:["ignore","pipe","pipe"]});return new Promise(o=>{const D=a=>{s.kill();s.abandon();o(m(a))};const L=()=>{D(String(n?.reason))};const i=a=>new Promise(
v=>{let g="";a.setEncoding("utf8").on("data",U=>{g+=U;if(g.length>e)D("it does not stop printing")});a.on("close",()=>{v(g)})});n?.addEventListener("abort",L);void Promise.all([s.exit,...s.outputs.map(
i)]).then(([a,v="",g=""])=>{n?.removeEventListener("abort",L);if(a.startError)o(m(`it cannot be started (${a.startError})`));else if(a.signal)o(m(`it died of ${a.signal}`));else o({...a,stdout:v,stderr:g})})})}runSystemProgram(r,f){
const u=["-c",'command -p "$@"',"sh",r,...f];return this.capture("/bin/sh",u,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;
