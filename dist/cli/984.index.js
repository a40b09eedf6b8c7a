"use strict";exports.id=984;exports.ids=[984,94];exports.modules={5481:(function(W,C,t){t.d(C,{x:function(){return l}});var T=t(6760);var h=t.n(T);var O=t(1650);function l(M,E=/./){const f=O.aq.read(h().join(M,"CM\
akeCache.txt"))??"";const _=[...f.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(_.flatMap(([,m="",d="",o=""])=>E.test(d)?[[m,o]]:[]))}}),3984:(function(W,C,t){t.r(C);t.d(C,{mergeReports:function(){
return k}});var T=t(6760);var h=t.n(T);var O=t(968);var l=t(2869);var M=t(3342);var E=t(5324);var f=t(8850);var _=t(5828);var m=t(5962);var d=t(8406);var o=t(4884);;const c={skipped:0,passed:1,flaky:2,
lost:3,failed:4};function u(A){return A.reduce(($,p)=>Math.max($,c[(0,d.s8)(p)?"flaky":p.outcome]),0)}function P(A){const $=new Map;for(const{results:p}of A){for(const[R,I]of(0,d.$H)(p)){const K=$.get(
R);if(!K||u(I)>u(K))$.set(R,I)}}return[...$.values()].flat()}function n(A,$,p){const R=[...(0,O.$z)(A,p)];if(R.length<2)return void 0;const I=R.map(([S,[y]])=>`${y?.file??""} ${S}`);const K=`The repor\
ts come from ${R.length} different ${$}, so they are not of one run: ${(0,E.KE)(I,5)}.`;return(0,l.z3)("tests-lost",K)}function i(A){const $=A.filter(({provenance:p})=>p.commit);return n($,"commits",({
provenance:p})=>`is of ${p.commit.slice(0,12)}`)??n($,"states of the sources",({provenance:{changes:p}})=>p?`has the uncommitted changes ${p.slice(0,8)}`:"has no uncommitted changes")??n(A,"configurat\
ions",({provenance:p})=>`is of ${p.configuration||"none"}`)}function s(A){const $=[...(0,O.$z)(A,({split:y,shard:x})=>`${y} ${x.count}`).values()];const[p,R]=$.map(([y])=>y);if(!p||!R)return void 0;const I=$.
map(y=>`(${(0,E.KE)(y.map(({file:x})=>x),3)})`);const K=`The reports come from ${$.length} different splits, so some tests may have run in no shard: ${(0,E.KE)(I,5)}. ${(0,o.bk)(p,R)}`;const S="Give e\
very shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,l.z3)("tests-lost",K.trimEnd(),{hint:S})}function e(A){const $=A[0]?.shard.count??
0;const p=new Set(A.map(({shard:I})=>I.index));const R=Array.from({length:$},(I,K)=>K+1).filter(I=>!p.has(I));if(R.length===0)return void 0;return(0,l.z3)("tests-lost",`The run has ${(0,E.hS)($,"shard")}\
, but there is no report of shard ${(0,E.KE)(R.map(String))}.`)}function D(A,$){const p=Math.max(...A.map(K=>K.mostGpus));const R=$.filter(({gpusNeeded:K=Infinity})=>K<=p).map(({name:K})=>K);if(R.length===
0)return void 0;const I=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,E.KE)(R)}.`;return(0,l.z3)("tests-lost",I,{hint:"Run all shards on run\
ners with equally many GPUs."})}function L(A,$){return i(A)??s(A)??e(A)??D(A,$)}var r=t(7162);;async function a(A,$,p){const R=new Map;const I=[];for(const K of(0,O.Am)($)){let S=false;for(const y of(0,
r.I)(A,K).filter(x=>x!==p)){const[x,N]=[h().relative(A,y),await(0,m.t)(y)];if(!(N instanceof M.HR)&&N.isMerged&&y!==h().resolve(A,K))continue;S=true;if(N instanceof M.HR)I.push((0,l.z3)("bad-report",N.
about(x)));else R.set(y,{...N,file:x})}if(!S){I.push((0,l.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,E.TL)(K)}, so nothing shows that tests ran.`))}}return{reports:[...R.values()],problems:I}}
function v(A){const $=A.flatMap(({shard:p,warnings:R})=>R.map(I=>({...I,shard:p})));return[...(0,O.$z)($,({message:p})=>p).values()].flatMap(([p,...R])=>{if(!p)return[];const I=(0,O.Am)([p,...R].map(({
shard:S})=>S.index)).sort((S,y)=>S-y);const K=`${I.length>1?"Shards":"Shard"} ${(0,E.KE)(I.map(String),8)}: `;return(0,l.$e)(p.code,(p.shard.count>1?K:"")+p.message)})}async function g(A,$,p){const{reports:R,
problems:I}=await a(A,$,p);const K=P(R);const S=L(R,K);const y=R.flatMap(({file:x,errors:N})=>N.map(X=>(0,l.z3)("bad-build",`${x}: ${X}`)));return{reports:R,results:K,diagnostics:[...I,...S?[S]:[],...y,
...v(R)]}}function U(A){return A.reduce(($,{gpus:p,seconds:R})=>$+p*R,0)}var B=t(4254);var j=t(3840);var H=t(4173);var z=t(3866);var w=t(4857);;async function F(A,$){const p=await(0,w.D3)(A);if(p instanceof
M.HR)return[(0,H.QN)(p)];const R=$.filter(({provenance:S})=>p&&![p,""].includes(S.commit));if(R.length===0)return[];const I=R.map(({file:S,provenance:y})=>`${S} is of ${y.commit.slice(0,12)}`);const K=`\
This checkout is at commit ${p.slice(0,12)}, but ${(0,E.KE)(I,5)}.`;return[(0,l.z3)("bad-report",K,{hint:"Run the tests again, or check out the commit that was tested."})]}function J(A){const $=Math.max(
...A.map(({seconds:R})=>R));const p=U(A);return[...(0,O.Am)(A.map(({provenance:R})=>`Tested: ${(0,H.q0)(R)}.`)),`The longest shard took ${(0,E.p0)($)}.${p>0?` GPU time used: ${(0,E.p0)(p)}.`:""}`]}function Z(A,{
reports:$,results:p},R){return{...A,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...$.map(({gpus:I})=>I)),mostGpus:Math.max(...$.map(({mostGpus:I})=>I)),seconds:$.reduce((I,{seconds:K})=>I+
K,0),errors:R.filter(({severity:I})=>I==="error").map(({message:I})=>I),warnings:R.filter(({severity:I})=>I==="warning"),results:p}}async function Y(A){if(!A)return[];const $=await(0,j.A)(A);return $ instanceof
M.HR?[]:(0,j.n)(A,$,!$.isMerged)?.findings??[]}async function k({root:A,cwd:$,settings:p}){const R=p["junit-file"]&&h().resolve($,p["junit-file"]);const I=async G=>({report:(0,f.EI)({diagnostics:[...G,
...await Y(R)]})});let K=p.reports;if(K.length===0){const G=await(0,z.w)($,p);if(G instanceof M.HR)return I(G.findings);K=[h().relative($,h().join(G.folder,"junit"))]}const S=await g($,K,R);const{reports:y,
results:x}=S;const[N]=y;if(!N)return I(S.diagnostics);const X=[...S.diagnostics,...await F(A,y)];const V=(0,f.kg)([(0,_.L)(`Tests of ${(0,E.hS)(y.length,"shard")}`,x),(0,f.EI)({diagnostics:X,notes:J(y)})]);
if(!R)return{report:V};const Q=(0,B.U)(R,Z(N,S,X));return Q?{report:(0,f.kg)([V,(0,f.EI)({diagnostics:[Q]})])}:{report:(0,f.kg)([V,(0,f.EI)({notes:[`JUnit report: ${R}`]})]),junitFile:R}}}),5828:(function(W,C,t){
t.d(C,{L:function(){return i}});var T=t(968);var h=t(8406);var O=t(2869);var l=t(5324);var M=t(8850);const E=10;const f=3;const _=500;function m(s,e){return s.filter(D=>D.outcome===e)}function d({name:s,
reason:e,output:D,place:L,command:r,failedAttempts:a}){const v=a.length>0?` ${a.length+1} times`:"";const g=`${(0,l.ml)(s,_)} failed${v}: ${e.replace(/\.$/,"")}.`;return(0,O.z3)("test-failed",g,{...L,
test:s,output:(0,h.pJ)(D),command:r})}function o(s){return[...(0,T.$z)(s,e=>e.cause??e).values()].flatMap(e=>{const[D,...L]=e;if(!D||e.length<f)return e.map(d);const r=(0,l.KE)(L.map(({name:a})=>(0,l.
ml)(a,_)),5);return{...d(D),hint:`${L.length} more tests failed in the same way: ${r}.`}})}function c({name:s,place:e,failedAttempts:D}){const{reason:L="",output:r=""}=D[0]??{};const a=`${s} passed on\
ly at attempt ${D.length+1}. At first it failed: ${L}.`;return(0,O.$e)("test-flaky",a,{...e,test:s,output:(0,h.pJ)(r)})}function u(s){if(s.length===0)return[];const e=(0,l.KE)(s.map(({name:D,reason:L})=>`${D}\
 (${L})`));return[(0,O.z3)("tests-lost",`There is no result for ${(0,l.hS)(s.length,"test")}: ${e}.`)]}function P(s){const e=(r,a)=>({title:r,columns:["Test","Why"],rows:m(s,a).map(({name:v,reason:g})=>[
v,g])});const D=s.filter(h.s8).map(({name:r,failedAttempts:a})=>[r,String(a.length+1)]);const L=s.filter(({outcome:r,seconds:a})=>r!=="skipped"&&a>0).sort((r,a)=>a.seconds-r.seconds).slice(0,E).map(({
name:r,seconds:a})=>[r,a.toFixed(2)]);return[e("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",columns:["Test","Seconds"],rows:L},e("Skipped te\
sts","skipped")].filter(({rows:r})=>r.length>0)}function n(s){const e=L=>m(s,L).length;const D=s.filter(h.s8).length;return[`${e("passed")} passed${D>0?` (${D} of them flaky)`:""}`,`${e("failed")} fai\
led`,`${e("skipped")} skipped`,...e("lost")>0?[`${e("lost")} without a result`]:[]].join(", ")}function i(s,e){return(0,M.EI)({diagnostics:[...u(m(e,"lost")),...o(m(e,"failed")),...e.filter(h.s8).map(
c)],notes:[`${s}: ${n(e)}.`],listings:P(e)})}}),5962:(function(W,C,t){t.d(C,{f:function(){return c},t:function(){return P}});var T=t(2869);var h=t(3342);var O=t(578);var l=t(4756);var M=t(6877);const E=[
"flakyFailure","rerunFailure"];const f=["disabled","notrun"];function _(n){return i=>n.flatMap(({attributes:s})=>s.name===l.H3+i?s.value??"":[])}function m({attributes:{time:n=""}}){const i=n.trim()===
""?NaN:Number(n);return i>=0&&i<Infinity?i:NaN}function d(n,i){return{reason:i?.attributes.message??"",seconds:m(n),output:(0,M._z)(n,"system-out")?.text??""}}function o(n){const{name:i="",classname:s=i,
status:e="",file:D,line:L}=n.attributes;const r=["failed","lost","skipped"].find(g=>(0,M._z)(n,l.wK[g]));const a=n.children.filter(g=>E.includes(g.name));const v=_((0,M._z)(n,"properties")?.children??
[]);return{...d(n,r&&(0,M._z)(n,l.wK[r])),name:i,id:s,outcome:r??(f.includes(e)?"skipped":"passed"),failedAttempts:a.map(g=>d(g,g)),place:D===void 0?void 0:{file:D,line:Number(L)||void 0},cause:v("cau\
se")[0],command:v("command")[0],gpusNeeded:Number(v("gpus-needed")[0])||void 0}}async function c(n,i){const s=[];const e=await(0,M.cl)(n,["testcase","property"],D=>{if(D.name==="property")s.push(D);else if(D.
attributes.classname!==l.ZG)i(o(D))});return e??_(s)}function u(n){const i=T.Lp.find(s=>n.startsWith(`${s}: `));return i?{code:i,message:n.slice(i.length+2)}:{code:"bad-report",message:n}}async function P(n){
const i=[];const s=await c(n,a=>i.push({...a,seconds:a.seconds||0}));if(s instanceof h.HR)return s;const e=a=>s(a)[0]??"";const D=a=>Number(e(a))||0;const L={index:D("shard"),count:D("shards")};const r=L.
index>=1&&L.index<=L.count&&L.count<=O.b.shards;if(!e("split")||s("split").length>1||!r){return new h.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(i.length!==D("test\
s")){return new h.HR(`it has ${i.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{commit:e("commit"),changes:e("changes"),files:e("files"),configuration:e("co\
nfiguration"),options:e("options"),filters:e("filters")},split:e("split"),packedSplit:s("packed-split").join(""),shard:L,isMerged:e("merged")==="true",gpus:D("gpus"),mostGpus:D("most-gpus"),seconds:D(
"seconds"),errors:s("error"),warnings:s("warning").map(u),results:i}}}),4254:(function(W,C,t){t.d(C,{U:function(){return L}});var T=t(3024);var h=t.n(T);var O=t(6760);var l=t.n(O);var M=t(2869);var E=t(
3342);var f=t(5324);var _=t(1650);var m=t(4756);var d=t(8406);var o=t(6877);const c=32e3;const u=500;function P(r,a){const v=r.filter(([,g])=>g!==void 0).map(([g,U])=>`${a}  <property${(0,o.$v)({name:m.
H3+g,value:(0,f.ml)(String(U),c)})}/>
`);return v.length>0?`${a}<properties>
${v.join("")}${a}</properties>
`:""}const n=r=>`<system-out>${(0,o.X)(r)}</system-out>`;function i({outcome:r,reason:a,output:v}){const g=m.wK[r];if(!g)return[];const U=`<${g}${(0,o.$v)({message:a})}`;return[r==="skipped"?`${U}/>`:
`${U}>${(0,o.X)((0,d.pJ)(v))}</${g}>`]}function s(r){const{name:a,id:v,outcome:g,seconds:U,output:B,place:j,failedAttempts:H,cause:z,command:w,gpusNeeded:F}=r;const J=g==="passed"?"flakyFailure":"reru\
nFailure";const Z=p=>`<${J}${(0,o.$v)({message:p.reason,time:p.seconds.toFixed(3)})}>${n(p.output)}</${J}>`;const Y=[...i(r),...H.map(Z),n(B)];const k=(0,o.$v)({name:(0,f.ml)(a,c),classname:v,time:Number(
U.toFixed(3)),file:j?.file,line:j?.line});const A=w&&w.length<=c?w:void 0;const $=P([["cause",z],["command",A],["gpus-needed",F]],"    ");return`  <testcase${k}>
${$}${Y.map(p=>`    ${p}
`).join("")}  </testcase>
`}function e(r,a){const v=(0,o.$v)({name:`cmake-rig error ${a+1}`,classname:m.ZG,time:0});const g=(0,f.ml)(r,c);return`  <testcase${v}>
    <error${(0,o.$v)({message:g})}/>
  </testcase>
`}function D(r){const{provenance:a,shard:v,results:g,errors:U}=r;const B=w=>g.filter(F=>F.outcome===w).length;const j=(0,o.$v)({name:(0,m.Az)(v),tests:g.length+U.length,failures:B("failed"),errors:B("\
lost")+U.length,skipped:B("skipped"),time:g.reduce((w,F)=>w+F.seconds,0).toFixed(3)});const H=r.packedSplit.match(new RegExp(`.{1,${c}}`,"g"))??[];const z=[["split",r.split],...Object.entries(a),["sha\
rd",v.index],["shards",v.count],["merged",r.isMerged?"true":void 0],["tests",g.length],["gpus",r.gpus],["most-gpus",r.mostGpus],["seconds",r.seconds.toFixed(3)],...U.map(w=>["error",w]),...r.warnings.
map(({code:w,message:F})=>["warning",`${w}: ${F}`]),...H.map(w=>["packed-split",w])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${j}>
${P(z,"  ")}`}function L(r,a){const v=(0,_.z3)(()=>{h().mkdirSync(l().dirname(r),{recursive:true});h().writeFileSync(r,D(a));for(let g=0;g<a.results.length;g+=u){h().appendFileSync(r,a.results.slice(g,
g+u).map(s).join(""))}h().appendFileSync(r,`${a.errors.map(e).join("")}</testsuite>
`)});return v instanceof E.HR?(0,M.z3)("write-failed",v.about("junit-file")):void 0}}),4756:(function(W,C,t){t.d(C,{Az:function(){return l},H3:function(){return T},ZG:function(){return h},wK:function(){
return O}});const T="cmake-rig.";const h=`${T}run`;const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function l({index:M,count:E}){return`shard-${M}-of-${E}`}}),3840:(function(W,C,t){
t.d(C,{A:function(){return m},n:function(){return d}});var T=t(3024);var h=t.n(T);var O=t(2869);var l=t(3342);var M=t(1650);var E=t(5962);var f=t(4254);const _="This report is out of date. A later run\
 began, and did not get as far as its own report.";async function m(o){if(!M.aq.isFile(o))return new l.HR("there is no such file");const c=await(0,E.t)(o);return c instanceof l.HR?c:{...c,errors:c.errors.
filter(u=>u!==_)}}function d(o,c,u){const P=!u&&!((0,M.z3)(()=>{h().unlinkSync(o)})instanceof l.HR);const n=P?void 0:(0,f.U)(o,{...c,errors:[...c.errors,_]});const i="The report of an earlier run is s\
till there. Remove it, so that it cannot pass for this run.";return n&&new l.g7([(0,O.z3)(n.code,n.message,{hint:i})])}}),4173:(function(W,C,t){t.d(C,{Jj:function(){return e},QN:function(){return n},b$:function(){
return i},q0:function(){return L},wm:function(){return D}});var T=t(3024);var h=t.n(T);var O=t(6760);var l=t.n(O);var M=t(968);var E=t(5481);var f=t(2869);var _=t(3342);var m=t(4857);var d=t(3589);var o=t(
1650);const c=1024*1024;const u={commit:"",changes:"",files:"",diagnostics:[]};function P(r,a){const v=a.map(g=>{const U=l().resolve(r,g);const B=o.aq.isFile(U)?(0,o.CD)(()=>h().statSync(U)):void 0;if(!B)
return"";const j=B.size>c?void 0:(0,o.CD)(()=>h().readFileSync(U));return`${g} ${j?(0,d.o)(j,16):`${B.size} ${B.mtimeMs}`}
`});return(0,d.o)(v.join(""),16)}function n(r){return(0,f.$e)("bad-report",r.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function i(r,a){
const v=j=>({...u,diagnostics:[n(j)]});const g=await(0,m.D3)(r);if(g instanceof _.HR)return v(g);if(g==="")return u;const U=a.map(j=>l().relative(r,j)).filter(j=>j&&!(0,o.dr)(j));const B=await(0,m.fS)(
r,U);if(B instanceof _.HR)return v(B);return{commit:g,changes:B.diff.length>0?(0,d.o)(B.diff,16):"",files:P(r,B.untracked),diagnostics:[]}}function s({tests:r},a){const v=r.flatMap(({command:g=[],properties:{
WORKING_DIRECTORY:U=""}})=>g.filter(B=>!B.startsWith("-")).map(B=>l().resolve(a,U,B)));return P(a,(0,M.Am)(v).sort())}function e({commit:r,changes:a,files:v},g,U,{forTests:B,filterText:j}){const H=[...(0,
E.x)(g,/^(?:BOOL|STRING|UNINITIALIZED)$/)];return{commit:r,changes:a,files:r?v:s(U,g),configuration:U.configuration,options:(0,d.o)(JSON.stringify([H,B]),16),filters:j}}function D(r,a){const v=[["comm\
it","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test arguments"],["fi\
les",a.commit?"was made with other untracked files":"was made with other test programs"]];return v.find(([g])=>r[g]!==a[g])?.[1]}function L({commit:r,changes:a,configuration:v,filters:g}){return[(r?`c\
ommit ${r.slice(0,12)}`:"an unknown commit")+(a&&" with uncommitted changes"),...v?[`configuration ${v}`]:[],g?`the tests that ${g} selects`:"no filter"].join(", ")}}),7162:(function(W,C,t){t.d(C,{I:function(){
return M}});var T=t(6760);var h=t.n(T);var O=t(3382);var l=t(1650);function M(E,f){const _=h().resolve(E,f);if(l.aq.isFile(_))return[_];const m={absolute:true,dot:true,expandDirectories:false};const d=l.
aq.isFolder(_)?(0,O.AZ)("**/*.xml",{...m,cwd:_}):(0,O.AZ)((0,l.sq)(f),{...m,cwd:E});return d.map(o=>h().normalize(o)).sort()}}),8406:(function(W,C,t){t.d(C,{$H:function(){return M},C2:function(){return E},
Mr:function(){return h},iI:function(){return l},pJ:function(){return f},s8:function(){return O}});var T=t(968);function h({name:_,id:m},d,o){return{name:_,id:m,outcome:d,reason:o,seconds:0,output:"",failedAttempts:[]}}
function O({outcome:_,failedAttempts:m}){return _==="passed"&&m.length>0}function l({outcome:_}){return _==="failed"||_==="lost"}function M(_){return(0,T.$z)(_,({id:m})=>m)}function E(_,m){return[...new Map(
[...M(_),...M(m)]).values()].flat()}function f(_){return _.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4884:(function(W,C,t){t.d(C,{KY:function(){return f},bk:function(){return m},
us:function(){return E}});var T=t(8522);var h=t.n(T);var O=t(5324);var l=t(3589);const M=256*1024*1024;function E(d){return(0,l.o)(JSON.stringify(d),16)}function f(d){return(0,T.deflateRawSync)(JSON.stringify(
d)).toString("base64")}function _(d){try{const o=(0,T.inflateRawSync)(Buffer.from(d,"base64"),{maxOutputLength:M});return new Map(JSON.parse(o.toString()))}catch{return void 0}}function m(d,o){const[c,
u]=[_(d.packedSplit),_(o.packedSplit)];if(!c||!u)return"";const P=[...c.keys(),...u.keys()].find(s=>c.has(s)!==u.has(s));if(P!==void 0){const[s,e]=c.has(P)?[d,o]:[o,d];return`${s.file} knows the test ${(0,
O.TL)(P)}, and ${e.file} does not.`}const[n,i]=[...c].find(([s,e])=>u.get(s)!==e)??[];return n===void 0?"":`${d.file} has the test ${(0,O.TL)(n)} in shard ${String(i)}, and ${o.file} has it in shard ${String(
u.get(n))}.`}}),6877:(function(W,C,t){t.d(C,{$v:function(){return o},X:function(){return m},_z:function(){return _},cl:function(){return f}});var T=t(2560);var h=t.n(T);var O=t(3342);var l=t(1650);const M=2e5;
class E extends Error{}async function f(c,u,P){const n=[];const i=h().parser(true);i.onopentag=({name:s,attributes:e})=>{if(n.length===0&&!u.includes(s))return;const D={name:s,attributes:e,children:[],
text:""};n.at(-1)?.children.push(D);n.push(D)};i.onclosetag=()=>{const s=n.pop();if(s&&n.length===0)P(s)};i.ontext=i.oncdata=s=>{const e=n.at(-1);if(e)e.text=(e.text+s).slice(-M)};i.onerror=({message:s})=>{
throw new E(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}, line ${i.line+1})`)};try{for await(const s of(0,l.w7)(c))i.write(s);i.close();return void 0}catch(s){if(s instanceof E||
(0,l.Or)(s))return new O.HR(s.message);throw s}}function _(c,u){return c?.children.find(P=>P.name===u)}function m(c){return c.replace(/[&<>"]/g,u=>`&#${u.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function d(c){return m(c).replace(/[\t\n\r]/g,u=>`&#${u.charCodeAt(0)};`)}function o(c){return Object.entries(c).map(([u,P])=>P===void 0?"":` ${u}="${d(String(P))}"`).join("")}}),3866:(function(W,C,t){
t.d(C,{NF:function(){return P},sX:function(){return m},w:function(){return o}});var T=t(6760);var h=t.n(T);var O=t(2869);var l=t(3342);var M=t(5324);var E=t(5552);var f=t(1650);var _=t(6906);const m="\
CTestTestfile.cmake";const d=["CMakeFiles","Testing","_deps"];async function o(n,i){const s=i.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,_.g8)(n),i.preset);if(s instanceof
l.HR){return new l.g7([(0,O.z3)("bad-usage",s.about("preset"))])}const e=i["build-dir"]??(s?h().relative(n,s.build)||".":E.PZ);return{folder:h().resolve(n,e),label:`build-dir ${(0,M.TL)(e)}`,preset:s}}
const c=n=>f.aq.isFile(h().join(n,"CMakeCache.txt"));function u(n){if(f.aq.isFile(h().join(n,m)))return[n];return f.aq.list(n).filter(i=>!d.includes(i)).sort().map(i=>h().join(n,i)).filter(i=>f.aq.realPath(
i)===i&&!c(i)).flatMap(i=>u(i))}function P(n){if(!f.aq.isFolder(n)){return new l.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(h().join(
n,m)))return[n];const i=c(n)?u(f.aq.realPath(n)):[];return i.length>0?i:new l.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,C,t){t.d(C,{D3:function(){return f},
fS:function(){return m},mz:function(){return _}});var T=t(6760);var h=t.n(T);var O=t(3342);var l=t(1650);var M=t(9784);async function E(d,o){const c=[`--git-dir=${h().join(d,".git")}`,`--work-tree=${d}`];
const{status:u,stdout:P,stderr:n}=await(0,M.e)("git",[...c,...o],{cwd:d});if(u===0||u===1&&n==="")return P;return new O.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function f(d){
if(!l.aq.exists(h().join(d,".git")))return"";const o=await E(d,["rev-parse","--verify","--quiet","HEAD"]);return o instanceof O.HR?o:o.toString().trim()}async function _(d){const o=await f(d);return o instanceof
O.HR?"":o}async function m(d,o){const c=["--",".",...o.map(n=>`:(exclude,literal)${(0,l.sq)(n)}`)];const[u,P]=await Promise.all([E(d,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...c]),
E(d,["ls-files","--others","--exclude-standard","-z",...c])]);if(u instanceof O.HR)return u;if(P instanceof O.HR)return P;return{diff:u,untracked:P.toString().split("\0").filter(Boolean)}}}),3059:(function(W,C,t){
t.d(C,{Pf:function(){return o},RY:function(){return d},mK:function(){return f}});var T=t(1421);var h=t.n(T);var O=t(8500);var l=t.n(O);var M=t(1650);var E=t(7321);const f=process.platform!=="win32";const _=2e3;
function m({code:c,message:u}){return{status:void 0,startError:c??u}}class d{exit;process;hasEnded=false;constructor(u,P,n){const{cwd:i,variables:s,stdio:e,isForeground:D}=n;try{const L=(0,T.spawn)(u,
P,{cwd:i,env:s,stdio:e,detached:f&&!D});this.process=L;this.exit=new Promise(r=>{L.on("error",a=>{r(m(a))});L.on("exit",(a,v)=>{r(v?{status:void 0,signal:v}:{status:a??1})})})}catch(L){if(!(0,M.Or)(L))
throw L;this.exit=Promise.resolve(m(L))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(u=>u??
[])}signal(u){this.process?.kill(u)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(f&&this.isRunning())this.signalGroup("SIGTERM");const u=Date.now()+(f?_:0);while(this.
isRunning()&&Date.now()<u)await(0,O.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!f)(0,T.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const u=(0,E.
A)(this.pid);this.signalGroup("SIGKILL");for(const P of u)(0,M.CD)(()=>process.kill(P,"SIGKILL"))}abandon(){for(const u of this.outputs)u.destroy();this.process?.unref()}signalGroup(u){const{pid:P}=this;
if(P===void 0)return false;return(0,M.CD)(()=>process.kill(f?-P:P,u))??false}}function o(c,u){for(const P of c)process.on(P,u);return()=>{for(const P of c)process.off(P,u)}}}),3589:(function(W,C,t){t.
d(C,{o:function(){return O}});var T=t(7598);var h=t.n(T);function O(l,M){return(0,T.createHash)("sha256").update(l).digest("hex").slice(0,M)}}),6906:(function(W,C,t){t.d(C,{Kp:function(){return P},wG:function(){
return o},kX:function(){return c},g8:function(){return d},K7:function(){return u}});var T=t(6760);var h=t.n(T);var O=t(1650);var l=t(968);var M=t(2127);;const E=20;const f=4e6;const _=(0,l.RZ)(()=>new M.
D);async function m(n,i,{cwd:s,variables:e,seconds:D=E}){const L=new AbortController;const r=setTimeout(()=>{L.abort(`it did not answer within ${D} seconds`)},D*1e3);const a={cwd:s,variables:e,stopSignal:L.
signal,mostCharacters:f};const v=await _().capture(n,i,a);clearTimeout(r);return v};function d(n){return{platform:process.platform,cwd:n,variables:process.env,files:O.aq,probe:(i,s,e)=>m(i,s,{cwd:n,variables:e})}}
function o({platform:n}){return n==="win32"?h().win32:h().posix}function c({platform:n},i){return n==="win32"&&!/\.exe$/i.test(i)?`${i}.exe`:i}function u(n,i){const s=o(n);return(n.variables.PATH??n.variables.
Path??"").split(s.delimiter).filter(e=>s.isAbsolute(e)).map(e=>s.join(e,c(n,i))).find(e=>n.files.isProgram(e))}function P(n,i){const s=o(n);if(s.basename(i)===i)return u(n,i);const e=s.resolve(n.cwd,i);
return[e,c(n,e)].find(D=>n.files.isProgram(D))}}),7321:(function(W,C,t){t.d(C,{A:function(){return l},C:function(){return M}});var T=t(968);var h=t(1650);function O(){return h.aq.list("/proc").filter(
E=>/^\d+$/.test(E)).map(E=>{const f=h.aq.read(`/proc/${E}/stat`)??"";const[,_,,m]=f.slice(f.lastIndexOf(")")+2).split(" ");return{pid:Number(E),parent:Number(_),session:Number(m)}})}function l(E){const f=O();
const _=(0,T.$z)(f,({parent:d})=>d);const m=new Set(f.filter(({session:d})=>d===E));for(const{pid:d}of m)for(const o of _.get(d)??[])m.add(o);return[...m].map(({pid:d})=>d)}function M(){const E=/^Cpus_allowed_list:(.*)/m.
exec(h.aq.read("/proc/self/status")??"")?.[1]??"";return[...E.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,f,_=f])=>Array.from({length:Number(_)-Number(f)+1},(m,d)=>Number(f)+d))}}),9784:(function(W,C,t){
t.d(C,{e:function(){return h}});var T=t(1260);async function h(O,l,{cwd:M,variables:E=process.env,input:f}={}){const _=[];const m=[];try{const d=await(0,T.m)(`"${O}"`,[...l],{cwd:M,env:E,input:f===void 0?
void 0:Buffer.from(f),silent:true,ignoreReturnCode:true,listeners:{stdout:o=>_.push(o),stderr:o=>m.push(o)}});return{status:d,stdout:Buffer.concat(_),stderr:Buffer.concat(m).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}}),2127:(function(W,C,t){t.d(C,{D:function(){return m}});var T=t(7598);var h=t.n(T);var O=t(7030);var l=t.n(O);var M=t(3059);const E=`mark=$1 p\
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
`;const f=1e3;function _(d){return{status:void 0,stdout:"",stderr:d}}class m{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:o=false}={}){this.mark=o?String((0,T.randomInt)(2**30,2**31)):
"";if(M.mK){const c=["-c",E,"cmake-rig-watchdog",this.mark,String(process.pid)];const u=["pipe","ignore","ignore"];this.watchdog=new M.RY("/bin/sh",c,{cwd:"/",variables:{},stdio:u});this.watchdog.abandon();
const{input:P}=this.watchdog;if(P instanceof O.Socket)P.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const c of this.lingering)this.forgetIfEnded(c)},f).unref()}static async ofDaemons(){
const o=new m({findsDaemons:true});if(process.platform==="linux"){const c=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",["--pid",String(process.pid),c])}return o}start(o,c,u){const P=this.mark?
{...u.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:u.variables;const n=new M.RY(o,c,{...u,variables:P});if(n.pid!==void 0){this.watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(o,c,{cwd:u,variables:P,stopSignal:n,mostCharacters:i=Infinity}){if(n?.aborted)return Promise.resolve(_(String(n.
reason)));const s=this.start(o,c,{cwd:u,variables:P,stdio:["ignore","pipe","pipe"]});return new Promise(e=>{const D=a=>{s.kill();s.abandon();e(_(a))};const L=()=>{D(String(n?.reason))};const r=a=>new Promise(
v=>{let g="";a.setEncoding("utf8").on("data",U=>{g+=U;if(g.length>i)D("it does not stop printing")});a.on("close",()=>{v(g)})});n?.addEventListener("abort",L);void Promise.all([s.exit,...s.outputs.map(
r)]).then(([a,v="",g=""])=>{n?.removeEventListener("abort",L);if(a.startError)e(_(`it cannot be started (${a.startError})`));else if(a.signal)e(_(`it died of ${a.signal}`));else e({...a,stdout:v,stderr:g})})})}runSystemProgram(o,c){
const u=["-c",'command -p "$@"',"sh",o,...c];return this.capture("/bin/sh",u,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}})};;
