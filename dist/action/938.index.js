"use strict";exports.id=938;exports.ids=[938];exports.modules={7862:(function(W,U,t){t.d(U,{x:function(){return _}});var B=t(6760);var E=t.n(B);var g=t(1650);function _(C,O=/./){const m=g.aq.read(E().join(C,"CMake\
Cache.txt"))??"";const A=[...m.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,p="",u="",r=""])=>O.test(u)?[[p,r]]:[]))}}),8938:(function(W,U,t){t.d(U,{mergeReports:function(){
return L}});var B=t(6760);var E=t.n(B);var g=t(968);var _=t(2869);var C=t(3342);var O=t(5324);var m=t(8850);var A=t(5828);var p=t(8758);var u=t(4254);var r=t(3840);var h=t(4173);var M=t(3866);var I=t(
4857);async function l(D,s){const o=await(0,I.D3)(D);if(o instanceof C.HR)return[(0,h.QN)(o)];const c=s.filter(({provenance:e})=>o&&![o,""].includes(e.commit));if(c.length===0)return[];const n=c.map(({
file:e,provenance:a})=>`${e} is of ${a.commit.slice(0,12)}`);const i=`This checkout is at commit ${o.slice(0,12)}, but ${(0,O.KE)(n,5)}.`;return[(0,_.z3)("bad-report",i,{hint:"Run the tests again, or \
check out the commit that was tested."})]}function $(D){const s=Math.max(...D.map(({seconds:c})=>c));const o=(0,p.B)(D);return[...(0,g.Am)(D.map(({provenance:c})=>`Tested: ${(0,h.q0)(c)}.`)),`The long\
est shard took ${(0,O.p0)(s)}.${o>0?` GPU time used: ${(0,O.p0)(o)}.`:""}`]}function f(D,{reports:s,results:o},c){return{...D,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...s.map(
({gpus:n})=>n)),mostGpus:Math.max(...s.map(({mostGpus:n})=>n)),seconds:s.reduce((n,{seconds:i})=>n+i,0),errors:c.filter(({severity:n})=>n==="error").map(({message:n})=>n),warnings:c.filter(({severity:n})=>n===
"warning"),results:o}}async function d(D){if(!D)return[];const s=await(0,r.A)(D);return s instanceof C.HR?[]:(0,r.n)(D,s,!s.isMerged)?.findings??[]}async function L({root:D,cwd:s,settings:o}){const c=o["\
junit-file"]&&E().resolve(s,o["junit-file"]);const n=async j=>({report:(0,m.EI)({diagnostics:[...j,...await d(c)]})});let i=o.reports;if(i.length===0){const j=await(0,M.w)(s,o);if(j instanceof C.HR)return n(
j.findings);i=[E().relative(s,E().join(j.folder,"junit"))]}const e=await(0,p.S)(s,i,c);const{reports:a,results:P}=e;const[v]=a;if(!v)return n(e.diagnostics);const R=[...e.diagnostics,...await l(D,a)];
const T=(0,m.kg)([(0,A.L)(`Tests of ${(0,O.hS)(a.length,"shard")}`,P),(0,m.EI)({diagnostics:R,notes:$(a)})]);if(!c)return{report:T};const K=(0,u.U)(c,f(v,e,R));return K?{report:(0,m.kg)([T,(0,m.EI)({diagnostics:[
K]})])}:{report:(0,m.kg)([T,(0,m.EI)({notes:[`JUnit report: ${c}`]})]),junitFile:c}}}),5828:(function(W,U,t){t.d(U,{L:function(){return $},s:function(){return l}});var B=t(968);var E=t(8406);var g=t(2869);
var _=t(5324);var C=t(8850);const O=10;const m=3;const A=500;function p(f,d){return f.filter(L=>L.outcome===d)}function u({name:f,reason:d,output:L,place:D,command:s,failedAttempts:o}){const c=o.length>
0?` ${o.length+1} times`:"";const n=`${(0,_.ml)(f,A)} failed${c}: ${d.replace(/\.$/,"")}.`;return(0,g.z3)("test-failed",n,{...D,test:f,output:(0,E.pJ)(L),command:s})}function r(f){return[...(0,B.$z)(f,
d=>d.cause??d).values()].flatMap(d=>{const[L,...D]=d;if(!L||d.length<m)return d.map(u);const s=(0,_.KE)(D.map(({name:o})=>(0,_.ml)(o,A)),5);return{...u(L),hint:`${D.length} more tests failed in the sa\
me way: ${s}.`}})}function h({name:f,place:d,failedAttempts:L}){const{reason:D="",output:s=""}=L[0]??{};const o=`${f} passed only at attempt ${L.length+1}. At first it failed: ${D}.`;return(0,g.$e)("t\
est-flaky",o,{...d,test:f,output:(0,E.pJ)(s)})}function M(f){if(f.length===0)return[];const d=(0,_.KE)(f.map(({name:L,reason:D})=>`${L} (${D})`));return[(0,g.z3)("tests-lost",`There is no result for ${(0,
_.hS)(f.length,"test")}: ${d}.`)]}function I(f){const d=(s,o)=>({title:s,columns:["Test","Why"],rows:p(f,o).map(({name:c,reason:n})=>[c,n])});const L=f.filter(E.s8).map(({name:s,failedAttempts:o})=>[s,
String(o.length+1)]);const D=f.filter(({outcome:s,seconds:o})=>s!=="skipped"&&o>0).sort((s,o)=>o.seconds-s.seconds).slice(0,O).map(({name:s,seconds:o})=>[s,o.toFixed(2)]);return[d("Failed tests","fail\
ed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:L},{title:"Slowest tests",columns:["Test","Seconds"],rows:D},d("Skipped tests","skipped")].filter(({rows:s})=>s.length>0)}function l(f){const d=D=>p(
f,D).length;const L=f.filter(E.s8).length;return[`${d("passed")} passed${L>0?` (${L} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a resu\
lt`]:[]].join(", ")}function $(f,d){return(0,C.EI)({diagnostics:[...M(p(d,"lost")),...r(p(d,"failed")),...d.filter(E.s8).map(h)],notes:[`${f}: ${l(d)}.`],listings:I(d)})}}),8758:(function(W,U,t){t.d(U,
{S:function(){return o},B:function(){return c}});var B=t(6760);var E=t.n(B);var g=t(968);var _=t(2869);var C=t(3342);var O=t(5324);var m=t(5962);var A=t(8406);var p=t(4884);;const u={skipped:0,passed:1,
flaky:2,lost:3,failed:4};function r(n){return n.reduce((i,e)=>Math.max(i,u[(0,A.s8)(e)?"flaky":e.outcome]),0)}function h(n){const i=new Map;for(const{results:e}of n){for(const[a,P]of(0,A.$H)(e)){const v=i.
get(a);if(!v||r(P)>r(v))i.set(a,P)}}return[...i.values()].flat()}function M(n,i,e){const a=[...(0,g.$z)(n,e)];if(a.length<2)return void 0;const P=a.map(([R,[T]])=>`${T?.file??""} ${R}`);const v=`The r\
eports come from ${a.length} different ${i}, so they are not of one run: ${(0,O.KE)(P,5)}.`;return(0,_.z3)("tests-lost",v)}function I(n){const i=n.filter(({provenance:e})=>e.commit);return M(i,"commit\
s",({provenance:e})=>`is of ${e.commit.slice(0,12)}`)??M(i,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??M(n,"confi\
gurations",({provenance:e})=>`is of ${e.configuration||"none"}`)}function l(n){const i=[...(0,g.$z)(n,({split:T,shard:K})=>`${T} ${K.count}`).values()];const[e,a]=i.map(([T])=>T);if(!e||!a)return void 0;
const P=i.map(T=>`(${(0,O.KE)(T.map(({file:K})=>K),3)})`);const v=`The reports come from ${i.length} different splits, so some tests may have run in no shard: ${(0,O.KE)(P,5)}. ${(0,p.bk)(e,a)}`;const R="\
Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,_.z3)("tests-lost",v.trimEnd(),{hint:R})}function $(n){const i=n[0]?.shard.
count??0;const e=new Set(n.map(({shard:P})=>P.index));const a=Array.from({length:i},(P,v)=>v+1).filter(P=>!e.has(P));if(a.length===0)return void 0;return(0,_.z3)("tests-lost",`The run has ${(0,O.hS)(i,
"shard")}, but there is no report of shard ${(0,O.KE)(a.map(String))}.`)}function f(n,i){const e=Math.max(...n.map(v=>v.mostGpus));const a=i.filter(({gpusNeeded:v=Infinity})=>v<=e).map(({name:v})=>v);
if(a.length===0)return void 0;const P=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,O.KE)(a)}.`;return(0,_.z3)("tests-lost",P,{hint:"Run all\
 shards on runners with equally many GPUs."})}function d(n,i){return I(n)??l(n)??$(n)??f(n,i)}var L=t(7162);;async function D(n,i,e){const a=new Map;const P=[];for(const v of(0,g.Am)(i)){let R=false;for(const T of(await(0,
L.I)(n,v)).filter(K=>K!==e)){const[K,j]=[E().relative(n,T),await(0,m.t)(T)];if(!(j instanceof C.HR)&&j.isMerged&&T!==E().resolve(n,v)){continue}R=true;if(j instanceof C.HR)P.push((0,_.z3)("bad-report",
j.about(K)));else a.set(T,{...j,file:K})}if(!R){P.push((0,_.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,O.TL)(v)}, so nothing shows that tests ran.`))}}return{reports:[...a.values()],
problems:P}}function s(n){const i=n.flatMap(({shard:e,warnings:a})=>a.map(P=>({...P,shard:e})));return[...(0,g.$z)(i,({message:e})=>e).values()].flatMap(([e,...a])=>{if(!e)return[];const P=(0,g.Am)([e,
...a].map(({shard:R})=>R.index)).sort((R,T)=>R-T);const v=`${P.length>1?"Shards":"Shard"} ${(0,O.KE)(P.map(String),8)}: `;return(0,_.$e)(e.code,(e.shard.count>1?v:"")+e.message)})}async function o(n,i,e){
const{reports:a,problems:P}=await D(n,i,e);const v=h(a);const R=d(a,v);const T=a.flatMap(({file:K,errors:j})=>j.map(S=>(0,_.z3)("bad-build",`${K}: ${S}`)));return{reports:a,results:v,diagnostics:[...P,
...R?[R]:[],...T,...s(a)]}}function c(n){return n.reduce((i,{gpus:e,seconds:a})=>i+e*a,0)}}),4254:(function(W,U,t){t.d(U,{U:function(){return D}});var B=t(3024);var E=t.n(B);var g=t(6760);var _=t.n(g);
var C=t(2869);var O=t(3342);var m=t(5324);var A=t(1650);var p=t(2375);var u=t(8406);var r=t(6877);const h=32e3;const M=500;function I(s,o){const c=s.filter(([,n])=>n!==void 0).map(([n,i])=>`${o}  <pro\
perty${(0,r.$v)({name:p.H3+n,value:(0,m.ml)(String(i),h)})}/>
`);return c.length>0?`${o}<properties>
${c.join("")}${o}</properties>
`:""}const l=s=>`<system-out>${(0,r.X)(s)}</system-out>`;function $({outcome:s,reason:o,output:c}){const n=p.wK[s];if(!n)return[];const i=`<${n}${(0,r.$v)({message:o})}`;return[s==="skipped"?`${i}/>`:
`${i}>${(0,r.X)((0,u.pJ)(c))}</${n}>`]}function f(s){const{name:o,id:c,outcome:n,seconds:i,output:e,place:a,failedAttempts:P,cause:v,command:R,gpusNeeded:T}=s;const K=n==="passed"?"flakyFailure":"reru\
nFailure";const j=y=>`<${K}${(0,r.$v)({message:y.reason,time:y.seconds.toFixed(3)})}>${l(y.output)}</${K}>`;const S=[...$(s),...P.map(j),l(e)];const x=(0,r.$v)({name:(0,m.ml)(o,h),classname:c,time:Number(
i.toFixed(3)),file:a?.file,line:a?.line});const F=R&&R.length<=h?R:void 0;const H=I([["cause",v],["command",F],["gpus-needed",T]],"    ");return`  <testcase${x}>
${H}${S.map(y=>`    ${y}
`).join("")}  </testcase>
`}function d(s,o){const c=(0,r.$v)({name:`cmake-rig error ${o+1}`,classname:p.ZG,time:0});const n=(0,m.ml)(s,h);return`  <testcase${c}>
    <error${(0,r.$v)({message:n})}/>
  </testcase>
`}function L(s){const{provenance:o,shard:c,results:n,errors:i}=s;const e=R=>n.filter(T=>T.outcome===R).length;const a=(0,r.$v)({name:(0,p.Az)(c),tests:n.length+i.length,failures:e("failed"),errors:e("\
lost")+i.length,skipped:e("skipped"),time:n.reduce((R,T)=>R+T.seconds,0).toFixed(3)});const P=s.packedSplit.match(new RegExp(`.{1,${h}}`,"g"))??[];const v=[["split",s.split],...Object.entries(o),["sha\
rd",c.index],["shards",c.count],["merged",s.isMerged?"true":void 0],["tests",n.length],["gpus",s.gpus],["most-gpus",s.mostGpus],["seconds",s.seconds.toFixed(3)],...i.map(R=>["error",R]),...s.warnings.
map(({code:R,message:T})=>["warning",`${R}: ${T}`]),...P.map(R=>["packed-split",R])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${a}>
${I(v,"  ")}`}function D(s,o){const c=(0,A.z3)(()=>{E().mkdirSync(_().dirname(s),{recursive:true});E().writeFileSync(s,L(o));for(let n=0;n<o.results.length;n+=M){E().appendFileSync(s,o.results.slice(n,
n+M).map(f).join(""))}E().appendFileSync(s,`${o.errors.map(d).join("")}</testsuite>
`)});return c instanceof O.HR?(0,C.z3)("write-failed",c.about("junit-file")):void 0}}),3840:(function(W,U,t){t.d(U,{A:function(){return p},n:function(){return u}});var B=t(3024);var E=t.n(B);var g=t(2869);
var _=t(3342);var C=t(1650);var O=t(5962);var m=t(4254);const A="This report is out of date. A later run began, and did not get as far as its own report.";async function p(r){if(!C.aq.isFile(r))return new _.
HR("there is no such file");const h=await(0,O.t)(r);return h instanceof _.HR?h:{...h,errors:h.errors.filter(M=>M!==A)}}function u(r,h,M){const I=!M&&!((0,C.z3)(()=>{E().unlinkSync(r)})instanceof _.HR);
const l=I?void 0:(0,m.U)(r,{...h,errors:[...h.errors,A]});const $="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return l&&new _.g7([(0,g.z3)(l.code,l.message,
{hint:$})])}}),4173:(function(W,U,t){t.d(U,{Jj:function(){return d},QN:function(){return l},b$:function(){return $},q0:function(){return D},wm:function(){return L}});var B=t(3024);var E=t.n(B);var g=t(
6760);var _=t.n(g);var C=t(968);var O=t(7862);var m=t(2869);var A=t(3342);var p=t(4857);var u=t(3589);var r=t(1650);const h=1024*1024;const M={commit:"",changes:"",files:"",diagnostics:[]};function I(s,o){
const c=o.map(n=>{const i=_().resolve(s,n);const e=r.aq.isFile(i)?(0,r.CD)(()=>E().statSync(i)):void 0;if(!e)return"";const a=e.size>h?void 0:(0,r.CD)(()=>E().readFileSync(i));return`${n} ${a?(0,u.o)(
a,16):`${e.size} ${e.mtimeMs}`}
`});return(0,u.o)(c.join(""),16)}function l(s){return(0,m.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function $(s,o){
const c=a=>({...M,diagnostics:[l(a)]});const n=await(0,p.D3)(s);if(n instanceof A.HR)return c(n);if(n==="")return M;const i=o.map(a=>_().relative(s,a)).filter(a=>a&&!(0,r.dr)(a));const e=await(0,p.fS)(
s,i);if(e instanceof A.HR)return c(e);return{commit:n,changes:e.diff.length>0?(0,u.o)(e.diff,16):"",files:I(s,e.untracked),diagnostics:[]}}function f({tests:s},o){const c=s.flatMap(({command:n=[],properties:{
WORKING_DIRECTORY:i=""}})=>n.filter(e=>!e.startsWith("-")).map(e=>_().resolve(o,i,e)));return I(o,(0,C.Am)(c).sort())}function d({commit:s,changes:o,files:c},n,i,{forTests:e,filterText:a}){const P=[...(0,
O.x)(n,/^(?:BOOL|STRING|UNINITIALIZED)$/)];return{commit:s,changes:o,files:s?c:f(i,n),configuration:i.configuration,options:(0,u.o)(JSON.stringify([P,e]),16),filters:a}}function L(s,o){const c=[["comm\
it","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test arguments"],["fi\
les",o.commit?"was made with other untracked files":"was made with other test programs"]];return c.find(([n])=>s[n]!==o[n])?.[1]}function D({commit:s,changes:o,configuration:c,filters:n}){return[(s?`c\
ommit ${s.slice(0,12)}`:"an unknown commit")+(o&&" with uncommitted changes"),...c?[`configuration ${c}`]:[],n?`the tests that ${n} selects`:"no filter"].join(", ")}}),4884:(function(W,U,t){t.d(U,{KY:function(){
return m},bk:function(){return p},us:function(){return O}});var B=t(8522);var E=t.n(B);var g=t(5324);var _=t(3589);const C=256*1024*1024;function O(u){return(0,_.o)(JSON.stringify(u),16)}function m(u){
return(0,B.deflateRawSync)(JSON.stringify(u)).toString("base64")}function A(u){try{const r=(0,B.inflateRawSync)(Buffer.from(u,"base64"),{maxOutputLength:C});return new Map(JSON.parse(r.toString()))}catch{
return void 0}}function p(u,r){const[h,M]=[A(u.packedSplit),A(r.packedSplit)];if(!h||!M)return"";const I=[...h.keys(),...M.keys()].find(f=>h.has(f)!==M.has(f));if(I!==void 0){const[f,d]=h.has(I)?[u,r]:
[r,u];return`${f.file} knows the test ${(0,g.TL)(I)}, and ${d.file} does not.`}const[l,$]=[...h].find(([f,d])=>M.get(f)!==d)??[];return l===void 0?"":`${u.file} has the test ${(0,g.TL)(l)} in shard ${String(
$)}, and ${r.file} has it in shard ${String(M.get(l))}.`}}),3866:(function(W,U,t){t.d(U,{NF:function(){return I},sX:function(){return p},w:function(){return r}});var B=t(6760);var E=t.n(B);var g=t(2869);
var _=t(3342);var C=t(5324);var O=t(5552);var m=t(1650);var A=t(6906);const p="CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function r(l,$){const f=$.preset===void 0?void 0:await(await t.
e(156).then(t.bind(t,7156))).readPreset((0,A.g8)(l),$.preset);if(f instanceof _.HR){return new _.g7([(0,g.z3)("bad-usage",f.about("preset"))])}const d=$["build-dir"]??(f?E().relative(l,f.build)||".":O.
PZ);return{folder:E().resolve(l,d),label:`build-dir ${(0,C.TL)(d)}`,preset:f}}const h=l=>m.aq.isFile(E().join(l,"CMakeCache.txt"));function M(l){if(m.aq.isFile(E().join(l,p)))return[l];return m.aq.list(
l).filter($=>!u.includes($)).sort().map($=>E().join(l,$)).filter($=>m.aq.realPath($)===$&&!h($)).flatMap($=>M($))}function I(l){if(!m.aq.isFolder(l)){return new _.HR("the folder does not exist. Config\
ure and build first, or name another folder in build-dir")}if(m.aq.isFile(E().join(l,p)))return[l];const $=h(l)?M(m.aq.realPath(l)):[];return $.length>0?$:new _.HR("it has no tests. Configure a projec\
t that calls enable_testing()")}}),4857:(function(W,U,t){t.d(U,{D3:function(){return m},fS:function(){return p},mz:function(){return A}});var B=t(6760);var E=t.n(B);var g=t(3342);var _=t(1650);var C=t(
9784);async function O(u,r){const h=[`--git-dir=${E().join(u,".git")}`,`--work-tree=${u}`];const{status:M,stdout:I,stderr:l}=await(0,C.e)("git",[...h,...r],{cwd:u});if(M===0||M===1&&l==="")return I;return new g.
HR(l.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function m(u){if(!_.aq.exists(E().join(u,".git")))return"";const r=await O(u,["rev-parse","--verify","--quiet","HEAD"]);return r instanceof
g.HR?r:r.toString().trim()}async function A(u){const r=await m(u);return r instanceof g.HR?"":r}async function p(u,r){const h=["--",".",...r.map(l=>`:(exclude,literal)${(0,_.sq)(l)}`)];const[M,I]=await Promise.
all([O(u,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...h]),O(u,["ls-files","--others","--exclude-standard","-z",...h])]);if(M instanceof g.HR)return M;if(I instanceof g.HR)return I;
return{diff:M,untracked:I.toString().split("\0").filter(Boolean)}}}),9784:(function(W,U,t){t.d(U,{e:function(){return E}});var B=t(2876);async function E(g,_,{cwd:C,variables:O=process.env,input:m}={}){
const A=[];const p=[];try{const u=await(0,B.m)(`"${g}"`,[..._],{cwd:C,env:O,input:m===void 0?void 0:Buffer.from(m),silent:true,ignoreReturnCode:true,listeners:{stdout:r=>A.push(r),stderr:r=>p.push(r)}});
return{status:u,stdout:Buffer.concat(A),stderr:Buffer.concat(p).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${g} cannot be started`}}}})};;
