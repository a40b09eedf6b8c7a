"use strict";exports.id=984;exports.ids=[984,94];exports.modules={5481:(function(W,C,t){t.d(C,{x:function(){return m}});var T=t(6760);var E=t.n(T);var O=t(1650);function m(M,_=/./){const f=O.aq.read(E().join(M,"CM\
akeCache.txt"))??"";const l=[...f.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(l.flatMap(([,p="",d="",o=""])=>_.test(d)?[[p,o]]:[]))}}),3984:(function(W,C,t){t.r(C);t.d(C,{mergeReports:function(){
return V}});var T=t(6760);var E=t.n(T);var O=t(968);var m=t(2869);var M=t(3342);var _=t(5324);var f=t(8850);var l=t(5828);var p=t(5962);var d=t(8406);var o=t(4884);;const c={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function u(A){return A.reduce(($,h)=>Math.max($,c[(0,d.s8)(h)?"flaky":h.outcome]),0)}function P(A){const $=new Map;for(const{results:h}of A){for(const[R,I]of(0,d.$H)(h)){const K=$.get(
R);if(!K||u(I)>u(K))$.set(R,I)}}return[...$.values()].flat()}function n(A,$,h){const R=[...(0,O.$z)(A,h)];if(R.length<2)return void 0;const I=R.map(([B,[S]])=>`${S?.file??""} ${B}`);const K=`The repor\
ts come from ${R.length} different ${$}, so they are not of one run: ${(0,_.KE)(I,5)}.`;return(0,m.z3)("tests-lost",K)}function i(A){const $=A.filter(({provenance:h})=>h.commit);return n($,"commits",({
provenance:h})=>`is of ${h.commit.slice(0,12)}`)??n($,"states of the sources",({provenance:{changes:h}})=>h?`has the uncommitted changes ${h.slice(0,8)}`:"has no uncommitted changes")??n(A,"configurat\
ions",({provenance:h})=>`is of ${h.configuration||"none"}`)}function s(A){const $=[...(0,O.$z)(A,({split:S,shard:x})=>`${S} ${x.count}`).values()];const[h,R]=$.map(([S])=>S);if(!h||!R)return void 0;const I=$.
map(S=>`(${(0,_.KE)(S.map(({file:x})=>x),3)})`);const K=`The reports come from ${$.length} different splits, so some tests may have run in no shard: ${(0,_.KE)(I,5)}. ${(0,o.bk)(h,R)}`;const B="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,m.z3)("tests-lost",K.trimEnd(),{hint:B})}function e(A){const $=A[0]?.shard.count??
0;const h=new Set(A.map(({shard:I})=>I.index));const R=Array.from({length:$},(I,K)=>K+1).filter(I=>!h.has(I));if(R.length===0)return void 0;return(0,m.z3)("tests-lost",`The run has ${(0,_.hS)($,"shard")}\
, but there is no report of shard ${(0,_.KE)(R.map(String))}.`)}function D(A,$){const h=Math.max(...A.map(K=>K.mostGpus));const R=$.filter(({gpusNeeded:K=Infinity})=>K<=h).map(({name:K})=>K);if(R.length===
0)return void 0;const I=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,_.KE)(R)}.`;return(0,m.z3)("tests-lost",I,{hint:"Run all shards on run\
ners with equally many GPUs."})}function L(A,$){return i(A)??s(A)??e(A)??D(A,$)}var r=t(7162);;async function a(A,$,h){const R=new Map;const I=[];for(const K of(0,O.Am)($)){let B=false;for(const S of(await(0,
r.I)(A,K)).filter(x=>x!==h)){const[x,N]=[E().relative(A,S),await(0,p.t)(S)];if(!(N instanceof M.HR)&&N.isMerged&&S!==E().resolve(A,K)){continue}B=true;if(N instanceof M.HR)I.push((0,m.z3)("bad-report",
N.about(x)));else R.set(S,{...N,file:x})}if(!B){I.push((0,m.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,_.TL)(K)}, so nothing shows that tests ran.`))}}return{reports:[...R.values()],
problems:I}}function v(A){const $=A.flatMap(({shard:h,warnings:R})=>R.map(I=>({...I,shard:h})));return[...(0,O.$z)($,({message:h})=>h).values()].flatMap(([h,...R])=>{if(!h)return[];const I=(0,O.Am)([h,
...R].map(({shard:B})=>B.index)).sort((B,S)=>B-S);const K=`${I.length>1?"Shards":"Shard"} ${(0,_.KE)(I.map(String),8)}: `;return(0,m.$e)(h.code,(h.shard.count>1?K:"")+h.message)})}async function g(A,$,h){
const{reports:R,problems:I}=await a(A,$,h);const K=P(R);const B=L(R,K);const S=R.flatMap(({file:x,errors:N})=>N.map(X=>(0,m.z3)("bad-build",`${x}: ${X}`)));return{reports:R,results:K,diagnostics:[...I,
...B?[B]:[],...S,...v(R)]}}function U(A){return A.reduce(($,{gpus:h,seconds:R})=>$+h*R,0)}var y=t(4254);var j=t(3840);var H=t(4173);var z=t(3866);var w=t(4857);;async function F(A,$){const h=await(0,w.
D3)(A);if(h instanceof M.HR)return[(0,H.QN)(h)];const R=$.filter(({provenance:B})=>h&&![h,""].includes(B.commit));if(R.length===0)return[];const I=R.map(({file:B,provenance:S})=>`${B} is of ${S.commit.
slice(0,12)}`);const K=`This checkout is at commit ${h.slice(0,12)}, but ${(0,_.KE)(I,5)}.`;return[(0,m.z3)("bad-report",K,{hint:"Run the tests again, or check out the commit that was tested."})]}function J(A){
const $=Math.max(...A.map(({seconds:R})=>R));const h=U(A);return[...(0,O.Am)(A.map(({provenance:R})=>`Tested: ${(0,H.q0)(R)}.`)),`The longest shard took ${(0,_.p0)($)}.${h>0?` GPU time used: ${(0,_.p0)(
h)}.`:""}`]}function Z(A,{reports:$,results:h},R){return{...A,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...$.map(({gpus:I})=>I)),mostGpus:Math.max(...$.map(({mostGpus:I})=>I)),
seconds:$.reduce((I,{seconds:K})=>I+K,0),errors:R.filter(({severity:I})=>I==="error").map(({message:I})=>I),warnings:R.filter(({severity:I})=>I==="warning"),results:h}}async function Y(A){if(!A)return[];
const $=await(0,j.A)(A);return $ instanceof M.HR?[]:(0,j.n)(A,$,!$.isMerged)?.findings??[]}async function V({root:A,cwd:$,settings:h}){const R=h["junit-file"]&&E().resolve($,h["junit-file"]);const I=async G=>({
report:(0,f.EI)({diagnostics:[...G,...await Y(R)]})});let K=h.reports;if(K.length===0){const G=await(0,z.w)($,h);if(G instanceof M.HR)return I(G.findings);K=[E().relative($,E().join(G.folder,"junit"))]}
const B=await g($,K,R);const{reports:S,results:x}=B;const[N]=S;if(!N)return I(B.diagnostics);const X=[...B.diagnostics,...await F(A,S)];const k=(0,f.kg)([(0,l.L)(`Tests of ${(0,_.hS)(S.length,"shard")}`,
x),(0,f.EI)({diagnostics:X,notes:J(S)})]);if(!R)return{report:k};const Q=(0,y.U)(R,Z(N,B,X));return Q?{report:(0,f.kg)([k,(0,f.EI)({diagnostics:[Q]})])}:{report:(0,f.kg)([k,(0,f.EI)({notes:[`JUnit rep\
ort: ${R}`]})]),junitFile:R}}}),5828:(function(W,C,t){t.d(C,{L:function(){return i}});var T=t(968);var E=t(8406);var O=t(2869);var m=t(5324);var M=t(8850);const _=10;const f=3;const l=500;function p(s,e){
return s.filter(D=>D.outcome===e)}function d({name:s,reason:e,output:D,place:L,command:r,failedAttempts:a}){const v=a.length>0?` ${a.length+1} times`:"";const g=`${(0,m.ml)(s,l)} failed${v}: ${e.replace(
/\.$/,"")}.`;return(0,O.z3)("test-failed",g,{...L,test:s,output:(0,E.pJ)(D),command:r})}function o(s){return[...(0,T.$z)(s,e=>e.cause??e).values()].flatMap(e=>{const[D,...L]=e;if(!D||e.length<f)return e.
map(d);const r=(0,m.KE)(L.map(({name:a})=>(0,m.ml)(a,l)),5);return{...d(D),hint:`${L.length} more tests failed in the same way: ${r}.`}})}function c({name:s,place:e,failedAttempts:D}){const{reason:L="",
output:r=""}=D[0]??{};const a=`${s} passed only at attempt ${D.length+1}. At first it failed: ${L}.`;return(0,O.$e)("test-flaky",a,{...e,test:s,output:(0,E.pJ)(r)})}function u(s){if(s.length===0)return[];
const e=(0,m.KE)(s.map(({name:D,reason:L})=>`${D} (${L})`));return[(0,O.z3)("tests-lost",`There is no result for ${(0,m.hS)(s.length,"test")}: ${e}.`)]}function P(s){const e=(r,a)=>({title:r,columns:[
"Test","Why"],rows:p(s,a).map(({name:v,reason:g})=>[v,g])});const D=s.filter(E.s8).map(({name:r,failedAttempts:a})=>[r,String(a.length+1)]);const L=s.filter(({outcome:r,seconds:a})=>r!=="skipped"&&a>0).
sort((r,a)=>a.seconds-r.seconds).slice(0,_).map(({name:r,seconds:a})=>[r,a.toFixed(2)]);return[e("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",
columns:["Test","Seconds"],rows:L},e("Skipped tests","skipped")].filter(({rows:r})=>r.length>0)}function n(s){const e=L=>p(s,L).length;const D=s.filter(E.s8).length;return[`${e("passed")} passed${D>0?
` (${D} of them flaky)`:""}`,`${e("failed")} failed`,`${e("skipped")} skipped`,...e("lost")>0?[`${e("lost")} without a result`]:[]].join(", ")}function i(s,e){return(0,M.EI)({diagnostics:[...u(p(e,"lo\
st")),...o(p(e,"failed")),...e.filter(E.s8).map(c)],notes:[`${s}: ${n(e)}.`],listings:P(e)})}}),5962:(function(W,C,t){t.d(C,{f:function(){return c},t:function(){return P}});var T=t(2869);var E=t(3342);
var O=t(578);var m=t(4756);var M=t(6877);const _=["flakyFailure","rerunFailure"];const f=["disabled","notrun"];function l(n){return i=>n.flatMap(({attributes:s})=>s.name===m.H3+i?s.value??"":[])}function p({
attributes:{time:n=""}}){const i=n.trim()===""?NaN:Number(n);return i>=0&&i<Infinity?i:NaN}function d(n,i){return{reason:i?.attributes.message??"",seconds:p(n),output:(0,M._z)(n,"system-out")?.text??""}}
function o(n){const{name:i="",classname:s=i,status:e="",file:D,line:L}=n.attributes;const r=["failed","lost","skipped"].find(g=>(0,M._z)(n,m.wK[g]));const a=n.children.filter(g=>_.includes(g.name));const v=l(
(0,M._z)(n,"properties")?.children??[]);return{...d(n,r&&(0,M._z)(n,m.wK[r])),name:i,id:s,outcome:r??(f.includes(e)?"skipped":"passed"),failedAttempts:a.map(g=>d(g,g)),place:D===void 0?void 0:{file:D,
line:Number(L)||void 0},cause:v("cause")[0],command:v("command")[0],gpusNeeded:Number(v("gpus-needed")[0])||void 0}}async function c(n,i){const s=[];const e=await(0,M.cl)(n,["testcase","property"],D=>{
if(D.name==="property")s.push(D);else if(D.attributes.classname!==m.ZG)i(o(D))});return e??l(s)}function u(n){const i=T.Lp.find(s=>n.startsWith(`${s}: `));return i?{code:i,message:n.slice(i.length+2)}:
{code:"bad-report",message:n}}async function P(n){const i=[];const s=await c(n,a=>i.push({...a,seconds:a.seconds||0}));if(s instanceof E.HR)return s;const e=a=>s(a)[0]??"";const D=a=>Number(e(a))||0;const L={
index:D("shard"),count:D("shards")};const r=L.index>=1&&L.index<=L.count&&L.count<=O.b.shards;if(!e("split")||s("split").length>1||!r){return new E.HR("it is not the JUnit report of one shard, as `cma\
ke-rig test` writes it")}if(i.length!==D("tests")){return new E.HR(`it has ${i.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{commit:e("commit"),changes:e("\
changes"),files:e("files"),configuration:e("configuration"),options:e("options"),filters:e("filters")},split:e("split"),packedSplit:s("packed-split").join(""),shard:L,isMerged:e("merged")==="true",gpus:D(
"gpus"),mostGpus:D("most-gpus"),seconds:D("seconds"),errors:s("error"),warnings:s("warning").map(u),results:i}}}),4254:(function(W,C,t){t.d(C,{U:function(){return L}});var T=t(3024);var E=t.n(T);var O=t(
6760);var m=t.n(O);var M=t(2869);var _=t(3342);var f=t(5324);var l=t(1650);var p=t(4756);var d=t(8406);var o=t(6877);const c=32e3;const u=500;function P(r,a){const v=r.filter(([,g])=>g!==void 0).map(([
g,U])=>`${a}  <property${(0,o.$v)({name:p.H3+g,value:(0,f.ml)(String(U),c)})}/>
`);return v.length>0?`${a}<properties>
${v.join("")}${a}</properties>
`:""}const n=r=>`<system-out>${(0,o.X)(r)}</system-out>`;function i({outcome:r,reason:a,output:v}){const g=p.wK[r];if(!g)return[];const U=`<${g}${(0,o.$v)({message:a})}`;return[r==="skipped"?`${U}/>`:
`${U}>${(0,o.X)((0,d.pJ)(v))}</${g}>`]}function s(r){const{name:a,id:v,outcome:g,seconds:U,output:y,place:j,failedAttempts:H,cause:z,command:w,gpusNeeded:F}=r;const J=g==="passed"?"flakyFailure":"reru\
nFailure";const Z=h=>`<${J}${(0,o.$v)({message:h.reason,time:h.seconds.toFixed(3)})}>${n(h.output)}</${J}>`;const Y=[...i(r),...H.map(Z),n(y)];const V=(0,o.$v)({name:(0,f.ml)(a,c),classname:v,time:Number(
U.toFixed(3)),file:j?.file,line:j?.line});const A=w&&w.length<=c?w:void 0;const $=P([["cause",z],["command",A],["gpus-needed",F]],"    ");return`  <testcase${V}>
${$}${Y.map(h=>`    ${h}
`).join("")}  </testcase>
`}function e(r,a){const v=(0,o.$v)({name:`cmake-rig error ${a+1}`,classname:p.ZG,time:0});const g=(0,f.ml)(r,c);return`  <testcase${v}>
    <error${(0,o.$v)({message:g})}/>
  </testcase>
`}function D(r){const{provenance:a,shard:v,results:g,errors:U}=r;const y=w=>g.filter(F=>F.outcome===w).length;const j=(0,o.$v)({name:(0,p.Az)(v),tests:g.length+U.length,failures:y("failed"),errors:y("\
lost")+U.length,skipped:y("skipped"),time:g.reduce((w,F)=>w+F.seconds,0).toFixed(3)});const H=r.packedSplit.match(new RegExp(`.{1,${c}}`,"g"))??[];const z=[["split",r.split],...Object.entries(a),["sha\
rd",v.index],["shards",v.count],["merged",r.isMerged?"true":void 0],["tests",g.length],["gpus",r.gpus],["most-gpus",r.mostGpus],["seconds",r.seconds.toFixed(3)],...U.map(w=>["error",w]),...r.warnings.
map(({code:w,message:F})=>["warning",`${w}: ${F}`]),...H.map(w=>["packed-split",w])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${j}>
${P(z,"  ")}`}function L(r,a){const v=(0,l.z3)(()=>{E().mkdirSync(m().dirname(r),{recursive:true});E().writeFileSync(r,D(a));for(let g=0;g<a.results.length;g+=u){E().appendFileSync(r,a.results.slice(g,
g+u).map(s).join(""))}E().appendFileSync(r,`${a.errors.map(e).join("")}</testsuite>
`)});return v instanceof _.HR?(0,M.z3)("write-failed",v.about("junit-file")):void 0}}),4756:(function(W,C,t){t.d(C,{Az:function(){return m},H3:function(){return T},ZG:function(){return E},wK:function(){
return O}});const T="cmake-rig.";const E=`${T}run`;const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function m({index:M,count:_}){return`shard-${M}-of-${_}`}}),3840:(function(W,C,t){
t.d(C,{A:function(){return p},n:function(){return d}});var T=t(3024);var E=t.n(T);var O=t(2869);var m=t(3342);var M=t(1650);var _=t(5962);var f=t(4254);const l="This report is out of date. A later run\
 began, and did not get as far as its own report.";async function p(o){if(!M.aq.isFile(o))return new m.HR("there is no such file");const c=await(0,_.t)(o);return c instanceof m.HR?c:{...c,errors:c.errors.
filter(u=>u!==l)}}function d(o,c,u){const P=!u&&!((0,M.z3)(()=>{E().unlinkSync(o)})instanceof m.HR);const n=P?void 0:(0,f.U)(o,{...c,errors:[...c.errors,l]});const i="The report of an earlier run is s\
till there. Remove it, so that it cannot pass for this run.";return n&&new m.g7([(0,O.z3)(n.code,n.message,{hint:i})])}}),4173:(function(W,C,t){t.d(C,{Jj:function(){return e},QN:function(){return n},b$:function(){
return i},q0:function(){return L},wm:function(){return D}});var T=t(3024);var E=t.n(T);var O=t(6760);var m=t.n(O);var M=t(968);var _=t(5481);var f=t(2869);var l=t(3342);var p=t(4857);var d=t(3589);var o=t(
1650);const c=1024*1024;const u={commit:"",changes:"",files:"",diagnostics:[]};function P(r,a){const v=a.map(g=>{const U=m().resolve(r,g);const y=o.aq.isFile(U)?(0,o.CD)(()=>E().statSync(U)):void 0;if(!y)
return"";const j=y.size>c?void 0:(0,o.CD)(()=>E().readFileSync(U));return`${g} ${j?(0,d.o)(j,16):`${y.size} ${y.mtimeMs}`}
`});return(0,d.o)(v.join(""),16)}function n(r){return(0,f.$e)("bad-report",r.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function i(r,a){
const v=j=>({...u,diagnostics:[n(j)]});const g=await(0,p.D3)(r);if(g instanceof l.HR)return v(g);if(g==="")return u;const U=a.map(j=>m().relative(r,j)).filter(j=>j&&!(0,o.dr)(j));const y=await(0,p.fS)(
r,U);if(y instanceof l.HR)return v(y);return{commit:g,changes:y.diff.length>0?(0,d.o)(y.diff,16):"",files:P(r,y.untracked),diagnostics:[]}}function s({tests:r},a){const v=r.flatMap(({command:g=[],properties:{
WORKING_DIRECTORY:U=""}})=>g.filter(y=>!y.startsWith("-")).map(y=>m().resolve(a,U,y)));return P(a,(0,M.Am)(v).sort())}function e({commit:r,changes:a,files:v},g,U,{forTests:y,filterText:j}){const H=[...(0,
_.x)(g,/^(?:BOOL|STRING|UNINITIALIZED)$/)];return{commit:r,changes:a,files:r?v:s(U,g),configuration:U.configuration,options:(0,d.o)(JSON.stringify([H,y]),16),filters:j}}function D(r,a){const v=[["comm\
it","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test arguments"],["fi\
les",a.commit?"was made with other untracked files":"was made with other test programs"]];return v.find(([g])=>r[g]!==a[g])?.[1]}function L({commit:r,changes:a,configuration:v,filters:g}){return[(r?`c\
ommit ${r.slice(0,12)}`:"an unknown commit")+(a&&" with uncommitted changes"),...v?[`configuration ${v}`]:[],g?`the tests that ${g} selects`:"no filter"].join(", ")}}),7162:(function(W,C,t){t.d(C,{I:function(){
return m},t:function(){return M}});var T=t(6760);var E=t.n(T);var O=t(1650);async function m(_,f){const l=E().resolve(_,f);if(O.aq.isFile(l))return[l];const{globSync:p}=await Promise.all([t.e(6),t.e(382)]).
then(t.bind(t,3382));const d={absolute:true,dot:true,expandDirectories:false};const o=O.aq.isFolder(l)?p("**/*.xml",{...d,cwd:l}):p((0,O.sq)(f),{...d,cwd:_});return o.map(c=>E().normalize(c)).sort()}async function M(_,f){
return(await Promise.all(f.map(l=>m(_,l)))).flat()}}),8406:(function(W,C,t){t.d(C,{$H:function(){return M},C2:function(){return _},Mr:function(){return E},iI:function(){return m},pJ:function(){return f},
s8:function(){return O}});var T=t(968);function E({name:l,id:p},d,o){return{name:l,id:p,outcome:d,reason:o,seconds:0,output:"",failedAttempts:[]}}function O({outcome:l,failedAttempts:p}){return l==="p\
assed"&&p.length>0}function m({outcome:l}){return l==="failed"||l==="lost"}function M(l){return(0,T.$z)(l,({id:p})=>p)}function _(l,p){return[...new Map([...M(l),...M(p)]).values()].flat()}function f(l){
return l.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4884:(function(W,C,t){t.d(C,{KY:function(){return f},bk:function(){return p},us:function(){return _}});var T=t(8522);var E=t.
n(T);var O=t(5324);var m=t(3589);const M=256*1024*1024;function _(d){return(0,m.o)(JSON.stringify(d),16)}function f(d){return(0,T.deflateRawSync)(JSON.stringify(d)).toString("base64")}function l(d){try{
const o=(0,T.inflateRawSync)(Buffer.from(d,"base64"),{maxOutputLength:M});return new Map(JSON.parse(o.toString()))}catch{return void 0}}function p(d,o){const[c,u]=[l(d.packedSplit),l(o.packedSplit)];if(!c||
!u)return"";const P=[...c.keys(),...u.keys()].find(s=>c.has(s)!==u.has(s));if(P!==void 0){const[s,e]=c.has(P)?[d,o]:[o,d];return`${s.file} knows the test ${(0,O.TL)(P)}, and ${e.file} does not.`}const[
n,i]=[...c].find(([s,e])=>u.get(s)!==e)??[];return n===void 0?"":`${d.file} has the test ${(0,O.TL)(n)} in shard ${String(i)}, and ${o.file} has it in shard ${String(u.get(n))}.`}}),6877:(function(W,C,t){
t.d(C,{$v:function(){return o},X:function(){return p},_z:function(){return l},cl:function(){return f}});var T=t(2560);var E=t.n(T);var O=t(3342);var m=t(1650);const M=2e5;class _ extends Error{}async function f(c,u,P){
const n=[];const i=E().parser(true);i.onopentag=({name:s,attributes:e})=>{if(n.length===0&&!u.includes(s))return;const D={name:s,attributes:e,children:[],text:""};n.at(-1)?.children.push(D);n.push(D)};
i.onclosetag=()=>{const s=n.pop();if(s&&n.length===0)P(s)};i.ontext=i.oncdata=s=>{const e=n.at(-1);if(e)e.text=(e.text+s).slice(-M)};i.onerror=({message:s})=>{throw new _(`it is not XML in UTF-8, or i\
s cut short (${s.split("\n",1).join("")}, line ${i.line+1})`)};try{for await(const s of(0,m.w7)(c))i.write(s);i.close();return void 0}catch(s){if(s instanceof _||(0,m.Or)(s))return new O.HR(s.message);
throw s}}function l(c,u){return c?.children.find(P=>P.name===u)}function p(c){return c.replace(/[&<>"]/g,u=>`&#${u.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function d(c){
return p(c).replace(/[\t\n\r]/g,u=>`&#${u.charCodeAt(0)};`)}function o(c){return Object.entries(c).map(([u,P])=>P===void 0?"":` ${u}="${d(String(P))}"`).join("")}}),3866:(function(W,C,t){t.d(C,{NF:function(){
return P},sX:function(){return p},w:function(){return o}});var T=t(6760);var E=t.n(T);var O=t(2869);var m=t(3342);var M=t(5324);var _=t(5552);var f=t(1650);var l=t(6906);const p="CTestTestfile.cmake";
const d=["CMakeFiles","Testing","_deps"];async function o(n,i){const s=i.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,l.g8)(n),i.preset);if(s instanceof m.HR){return new m.
g7([(0,O.z3)("bad-usage",s.about("preset"))])}const e=i["build-dir"]??(s?E().relative(n,s.build)||".":_.PZ);return{folder:E().resolve(n,e),label:`build-dir ${(0,M.TL)(e)}`,preset:s}}const c=n=>f.aq.isFile(
E().join(n,"CMakeCache.txt"));function u(n){if(f.aq.isFile(E().join(n,p)))return[n];return f.aq.list(n).filter(i=>!d.includes(i)).sort().map(i=>E().join(n,i)).filter(i=>f.aq.realPath(i)===i&&!c(i)).flatMap(
i=>u(i))}function P(n){if(!f.aq.isFolder(n)){return new m.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(E().join(n,p)))return[n];const i=c(
n)?u(f.aq.realPath(n)):[];return i.length>0?i:new m.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,C,t){t.d(C,{D3:function(){return f},fS:function(){return p},
mz:function(){return l}});var T=t(6760);var E=t.n(T);var O=t(3342);var m=t(1650);var M=t(9784);async function _(d,o){const c=[`--git-dir=${E().join(d,".git")}`,`--work-tree=${d}`];const{status:u,stdout:P,
stderr:n}=await(0,M.e)("git",[...c,...o],{cwd:d});if(u===0||u===1&&n==="")return P;return new O.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function f(d){if(!m.aq.exists(
E().join(d,".git")))return"";const o=await _(d,["rev-parse","--verify","--quiet","HEAD"]);return o instanceof O.HR?o:o.toString().trim()}async function l(d){const o=await f(d);return o instanceof O.HR?
"":o}async function p(d,o){const c=["--",".",...o.map(n=>`:(exclude,literal)${(0,m.sq)(n)}`)];const[u,P]=await Promise.all([_(d,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...c]),
_(d,["ls-files","--others","--exclude-standard","-z",...c])]);if(u instanceof O.HR)return u;if(P instanceof O.HR)return P;return{diff:u,untracked:P.toString().split("\0").filter(Boolean)}}}),3059:(function(W,C,t){
t.d(C,{Pf:function(){return o},RY:function(){return d},mK:function(){return f}});var T=t(1421);var E=t.n(T);var O=t(8500);var m=t.n(O);var M=t(1650);var _=t(7321);const f=process.platform!=="win32";const l=2e3;
function p({code:c,message:u}){return{status:void 0,startError:c??u}}class d{exit;process;hasEnded=false;constructor(u,P,n){const{cwd:i,variables:s,stdio:e,isForeground:D}=n;try{const L=(0,T.spawn)(u,
P,{cwd:i,env:s,stdio:e,detached:f&&!D});this.process=L;this.exit=new Promise(r=>{L.on("error",a=>{r(p(a))});L.on("exit",(a,v)=>{r(v?{status:void 0,signal:v}:{status:a??1})})})}catch(L){if(!(0,M.Or)(L))
throw L;this.exit=Promise.resolve(p(L))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(u=>u??
[])}signal(u){this.process?.kill(u)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(f&&this.isRunning())this.signalGroup("SIGTERM");const u=Date.now()+(f?l:0);while(this.
isRunning()&&Date.now()<u)await(0,O.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!f)(0,T.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const u=(0,_.
A)(this.pid);this.signalGroup("SIGKILL");for(const P of u)(0,M.CD)(()=>process.kill(P,"SIGKILL"))}abandon(){for(const u of this.outputs)u.destroy();this.process?.unref()}signalGroup(u){const{pid:P}=this;
if(P===void 0)return false;return(0,M.CD)(()=>process.kill(f?-P:P,u))??false}}function o(c,u){for(const P of c)process.on(P,u);return()=>{for(const P of c)process.off(P,u)}}}),3589:(function(W,C,t){t.
d(C,{o:function(){return O}});var T=t(7598);var E=t.n(T);function O(m,M){return(0,T.createHash)("sha256").update(m).digest("hex").slice(0,M)}}),6906:(function(W,C,t){t.d(C,{Kp:function(){return P},wG:function(){
return o},kX:function(){return c},g8:function(){return d},K7:function(){return u}});var T=t(6760);var E=t.n(T);var O=t(1650);var m=t(968);var M=t(2127);;const _=20;const f=4e6;const l=(0,m.RZ)(()=>new M.
D);async function p(n,i,{cwd:s,variables:e,seconds:D=_}){const L=new AbortController;const r=setTimeout(()=>{L.abort(`it did not answer within ${D} seconds`)},D*1e3);const a={cwd:s,variables:e,stopSignal:L.
signal,mostCharacters:f};const v=await l().capture(n,i,a);clearTimeout(r);return v};function d(n){return{platform:process.platform,cwd:n,variables:process.env,files:O.aq,probe:(i,s,e)=>p(i,s,{cwd:n,variables:e})}}
function o({platform:n}){return n==="win32"?E().win32:E().posix}function c({platform:n},i){return n==="win32"&&!/\.exe$/i.test(i)?`${i}.exe`:i}function u(n,i){const s=o(n);return(n.variables.PATH??n.variables.
Path??"").split(s.delimiter).filter(e=>s.isAbsolute(e)).map(e=>s.join(e,c(n,i))).find(e=>n.files.isProgram(e))}function P(n,i){const s=o(n);if(s.basename(i)===i)return u(n,i);const e=s.resolve(n.cwd,i);
return[e,c(n,e)].find(D=>n.files.isProgram(D))}}),7321:(function(W,C,t){t.d(C,{A:function(){return m},C:function(){return M}});var T=t(968);var E=t(1650);function O(){return E.aq.list("/proc").filter(
_=>/^\d+$/.test(_)).map(_=>{const f=E.aq.read(`/proc/${_}/stat`)??"";const[,l,,p]=f.slice(f.lastIndexOf(")")+2).split(" ");return{pid:Number(_),parent:Number(l),session:Number(p)}})}function m(_){const f=O();
const l=(0,T.$z)(f,({parent:d})=>d);const p=new Set(f.filter(({session:d})=>d===_));for(const{pid:d}of p)for(const o of l.get(d)??[])p.add(o);return[...p].map(({pid:d})=>d)}function M(){const _=/^Cpus_allowed_list:(.*)/m.
exec(E.aq.read("/proc/self/status")??"")?.[1]??"";return[..._.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,f,l=f])=>Array.from({length:Number(l)-Number(f)+1},(p,d)=>Number(f)+d))}}),9784:(function(W,C,t){
t.d(C,{e:function(){return E}});var T=t(1260);async function E(O,m,{cwd:M,variables:_=process.env,input:f}={}){const l=[];const p=[];try{const d=await(0,T.m)(`"${O}"`,[...m],{cwd:M,env:_,input:f===void 0?
void 0:Buffer.from(f),silent:true,ignoreReturnCode:true,listeners:{stdout:o=>l.push(o),stderr:o=>p.push(o)}});return{status:d,stdout:Buffer.concat(l),stderr:Buffer.concat(p).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}}),2127:(function(W,C,t){t.d(C,{D:function(){return p}});var T=t(7598);var E=t.n(T);var O=t(7030);var m=t.n(O);var M=t(3059);const _=`mark=$1 p\
arent=$2 groups=' '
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
`;const f=1e3;function l(d){return{status:void 0,stdout:"",stderr:d}}class p{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:o=false}={}){this.mark=o?String((0,T.randomInt)(2**30,2**31)):
"";if(M.mK){const c=["-c",_,"cmake-rig-watchdog",this.mark,String(process.pid)];const u=["pipe","ignore","ignore"];this.watchdog=new M.RY("/bin/sh",c,{cwd:"/",variables:{},stdio:u});this.watchdog.abandon();
const{input:P}=this.watchdog;if(P instanceof O.Socket)P.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const c of this.lingering)this.forgetIfEnded(c)},f).unref()}static async ofDaemons(){
const o=new p({findsDaemons:true});if(process.platform==="linux"){const c=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",["--pid",String(process.pid),c])}return o}start(o,c,u){const P=this.mark?
{...u.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:u.variables;const n=new M.RY(o,c,{...u,variables:P});if(n.pid!==void 0){this.watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(o,c,{cwd:u,variables:P,stopSignal:n,mostCharacters:i=Infinity}){if(n?.aborted)return Promise.resolve(l(String(n.
reason)));const s=this.start(o,c,{cwd:u,variables:P,stdio:["ignore","pipe","pipe"]});return new Promise(e=>{const D=a=>{s.kill();s.abandon();e(l(a))};const L=()=>{D(String(n?.reason))};const r=a=>new Promise(
v=>{let g="";a.setEncoding("utf8").on("data",U=>{g+=U;if(g.length>i)D("it does not stop printing")});a.on("close",()=>{v(g)})});n?.addEventListener("abort",L);void Promise.all([s.exit,...s.outputs.map(
r)]).then(([a,v="",g=""])=>{n?.removeEventListener("abort",L);if(a.startError)e(l(`it cannot be started (${a.startError})`));else if(a.signal)e(l(`it died of ${a.signal}`));else e({...a,stdout:v,stderr:g})})})}runSystemProgram(o,c){
const u=["-c",'command -p "$@"',"sh",o,...c];return this.capture("/bin/sh",u,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}})};;
