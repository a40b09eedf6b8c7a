"use strict";exports.id=938;exports.ids=[938];exports.modules={7862:(function(W,U,t){t.d(U,{x:function(){return _}});var L=t(6760);var E=t.n(L);var M=t(1650);function _(C,p=/./){const h=M.aq.read(E().join(C,"CMake\
Cache.txt"))??"";const A=[...h.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,D="",O="",r=""])=>p.test(O)?[[D,r]]:[]))}}),8938:(function(W,U,t){t.d(U,{mergeReports:function(){
return B}});var L=t(6760);var E=t.n(L);var M=t(968);var _=t(2869);var C=t(3342);var p=t(5324);var h=t(8850);var A=t(5828);var D=t(8758);var O=t(4254);var r=t(3840);var m=t(4173);var R=t(3866);var I=t(
4857);async function a(P,s){const o=await(0,I.D3)(P);if(o instanceof C.HR)return[(0,m.QN)(o)];const f=s.filter(({provenance:e})=>o&&![o,""].includes(e.commit));if(f.length===0)return[];const n=f.map(({
file:e,provenance:c})=>`${e} is of ${c.commit.slice(0,12)}`);const i=`This checkout is at commit ${o.slice(0,12)}, but ${(0,p.KE)(n,5)}.`;return[(0,_.z3)("bad-report",i,{hint:"Run the tests again, or \
check out the commit that was tested."})]}function l(P){const s=Math.max(...P.map(({seconds:f})=>f));const o=(0,D.B)(P);return[...(0,M.Am)(P.map(({provenance:f})=>`Tested: ${(0,m.q0)(f)}.`)),`The long\
est shard took ${(0,p.p0)(s)}.${o>0?` GPU time used: ${(0,p.p0)(o)}.`:""}`]}function u(P,{reports:s,results:o},f){return{...P,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...s.map(
({gpus:n})=>n)),mostGpus:Math.max(...s.map(({mostGpus:n})=>n)),seconds:s.reduce((n,{seconds:i})=>n+i,0),errors:f.filter(({severity:n})=>n==="error").map(({message:n})=>n),warnings:f.filter(({severity:n})=>n===
"warning"),results:o}}async function d(P){if(!P)return[];const s=await(0,r.AB)(P);return s instanceof C.HR?[]:(await(0,r.ne)(P,!s.isMerged))?.findings??[]}async function B({root:P,cwd:s,settings:o}){const f=o["\
junit-file"]&&E().resolve(s,o["junit-file"]);const n=async j=>({report:(0,h.EI)({diagnostics:[...j,...await d(f)]})});let i=o.reports;if(i.length===0){const j=await(0,R.w)(s,o);if(j instanceof C.HR)return n(
j.findings);i=[E().relative(s,E().join(j.folder,"junit"))]}const e=await(0,D.S)(s,i,f);const{reports:c,results:g}=e;const[$]=c;if(!$)return n(e.diagnostics);const v=[...e.diagnostics,...await a(P,c)];
const T=(0,h.kg)([(0,A.L)(`Tests of ${(0,p.hS)(c.length,"shard")}`,g),(0,h.EI)({diagnostics:v,notes:l(c)})]);if(!f)return{report:T};const K=(0,O.U)(f,u($,e,v));return K?{report:(0,h.kg)([T,(0,h.EI)({diagnostics:[
K]})])}:{report:(0,h.kg)([T,(0,h.EI)({notes:[`JUnit report: ${f}`]})]),junitFile:f}}}),5828:(function(W,U,t){t.d(U,{L:function(){return l},s:function(){return a}});var L=t(968);var E=t(8406);var M=t(2869);
var _=t(5324);var C=t(8850);const p=10;const h=3;const A=500;function D(u,d){return u.filter(B=>B.outcome===d)}function O({name:u,reason:d,output:B,place:P,command:s,failedAttempts:o}){const f=o.length>
0?` ${o.length+1} times`:"";const n=`${(0,_.ml)(u,A)} failed${f}: ${d.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",n,{...P,test:u,output:(0,E.pJ)(B),command:s})}function r(u){return[...(0,L.$z)(u,
d=>d.cause??d).values()].flatMap(d=>{const[B,...P]=d;if(!B||d.length<h)return d.map(O);const s=(0,_.KE)(P.map(({name:o})=>(0,_.ml)(o,A)),5);return{...O(B),hint:`${P.length} more tests failed in the sa\
me way: ${s}.`}})}function m({name:u,place:d,failedAttempts:B}){const{reason:P="",output:s=""}=B[0]??{};const o=`${u} passed only at attempt ${B.length+1}. At first it failed: ${P}.`;return(0,M.$e)("t\
est-flaky",o,{...d,test:u,output:(0,E.pJ)(s)})}function R(u){if(u.length===0)return[];const d=(0,_.KE)(u.map(({name:B,reason:P})=>`${B} (${P})`));return[(0,M.z3)("tests-lost",`There is no result for ${(0,
_.hS)(u.length,"test")}: ${d}.`)]}function I(u){const d=(s,o)=>({title:s,columns:["Test","Why"],rows:D(u,o).map(({name:f,reason:n})=>[f,n])});const B=u.filter(E.s8).map(({name:s,failedAttempts:o})=>[s,
String(o.length+1)]);const P=u.filter(({outcome:s,seconds:o})=>s!=="skipped"&&o>0).sort((s,o)=>o.seconds-s.seconds).slice(0,p).map(({name:s,seconds:o})=>[s,o.toFixed(2)]);return[d("Failed tests","fail\
ed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:B},{title:"Slowest tests",columns:["Test","Seconds"],rows:P},d("Skipped tests","skipped")].filter(({rows:s})=>s.length>0)}function a(u){const d=P=>D(
u,P).length;const B=u.filter(E.s8).length;return[`${d("passed")} passed${B>0?` (${B} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a resu\
lt`]:[]].join(", ")}function l(u,d){return(0,C.EI)({diagnostics:[...R(D(d,"lost")),...r(D(d,"failed")),...d.filter(E.s8).map(m)],notes:[`${u}: ${a(d)}.`],listings:I(d)})}}),8758:(function(W,U,t){t.d(U,
{S:function(){return o},B:function(){return f}});var L=t(6760);var E=t.n(L);var M=t(968);var _=t(2869);var C=t(3342);var p=t(5324);var h=t(5962);var A=t(8406);var D=t(4884);;const O={skipped:0,passed:1,
flaky:2,lost:3,failed:4};function r(n){return n.reduce((i,e)=>Math.max(i,O[(0,A.s8)(e)?"flaky":e.outcome]),0)}function m(n){const i=new Map;for(const{results:e}of n){for(const[c,g]of(0,A.$H)(e)){const $=i.
get(c);if(!$||r(g)>r($))i.set(c,g)}}return[...i.values()].flat()}function R(n,i,e){const c=[...(0,M.$z)(n,e)];if(c.length<2)return void 0;const g=c.map(([v,[T]])=>`${T?.file??""} ${v}`);const $=`The r\
eports come from ${c.length} different ${i}, so they are not of one run: ${(0,p.KE)(g,5)}.`;return(0,_.z3)("tests-lost",$)}function I(n){const i=n.filter(({provenance:e})=>e.commit);return R(i,"commit\
s",({provenance:e})=>`is of ${e.commit.slice(0,12)}`)??R(i,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??R(n,"confi\
gurations",({provenance:e})=>`is of ${e.configuration||"none"}`)}function a(n){const i=[...(0,M.$z)(n,({split:T,shard:K})=>`${T} ${K.count}`).values()];const[e,c]=i.map(([T])=>T);if(!e||!c)return void 0;
const g=i.map(T=>`(${(0,p.KE)(T.map(({file:K})=>K),3)})`);const $=`The reports come from ${i.length} different splits, so some tests may have run in no shard: ${(0,p.KE)(g,5)}. ${(0,D.bk)(e,c)}`;const v="\
Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,_.z3)("tests-lost",$.trimEnd(),{hint:v})}function l(n){const i=n[0]?.shard.
count??0;const e=new Set(n.map(({shard:g})=>g.index));const c=Array.from({length:i},(g,$)=>$+1).filter(g=>!e.has(g));if(c.length===0)return void 0;return(0,_.z3)("tests-lost",`The run has ${(0,p.hS)(i,
"shard")}, but there is no report of shard ${(0,p.KE)(c.map(String))}.`)}function u(n,i){const e=Math.max(...n.map($=>$.mostGpus));const c=i.filter(({gpusNeeded:$=Infinity})=>$<=e).map(({name:$})=>$);
if(c.length===0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,p.KE)(c)}.`;return(0,_.z3)("tests-lost",g,{hint:"Run all\
 shards on runners with equally many GPUs."})}function d(n,i){return I(n)??a(n)??l(n)??u(n,i)}var B=t(7162);;async function P(n,i,e){const c=new Map;const g=[];for(const $ of(0,M.Am)(i)){let v=false;for(const T of(await(0,
B.I)(n,$)).filter(K=>K!==e)){const[K,j]=[E().relative(n,T),await(0,h.t)(T)];if(!(j instanceof C.HR)&&j.isMerged&&T!==E().resolve(n,$)){continue}v=true;if(j instanceof C.HR)g.push((0,_.z3)("bad-report",
j.about(K)));else c.set(T,{...j,file:K})}if(!v){g.push((0,_.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,p.TL)($)}, so nothing shows that tests ran.`))}}return{reports:[...c.values()],
problems:g}}function s(n){const i=n.flatMap(({shard:e,warnings:c})=>c.map(g=>({...g,shard:e})));return[...(0,M.$z)(i,({message:e})=>e).values()].flatMap(([e,...c])=>{if(!e)return[];const g=(0,M.Am)([e,
...c].map(({shard:v})=>v.index)).sort((v,T)=>v-T);const $=`${g.length>1?"Shards":"Shard"} ${(0,p.KE)(g.map(String),8)}: `;return(0,_.$e)(e.code,(e.shard.count>1?$:"")+e.message)})}async function o(n,i,e){
const{reports:c,problems:g}=await P(n,i,e);const $=m(c);const v=d(c,$);const T=c.flatMap(({file:K,errors:j})=>j.map(S=>(0,_.z3)("bad-build",`${K}: ${S}`)));return{reports:c,results:$,diagnostics:[...g,
...v?[v]:[],...T,...s(c)]}}function f(n){return n.reduce((i,{gpus:e,seconds:c})=>i+e*c,0)}}),4254:(function(W,U,t){t.d(U,{U:function(){return P}});var L=t(3024);var E=t.n(L);var M=t(6760);var _=t.n(M);
var C=t(2869);var p=t(3342);var h=t(5324);var A=t(1650);var D=t(2375);var O=t(8406);var r=t(6877);const m=32e3;const R=500;function I(s,o){const f=s.filter(([,n])=>n!==void 0).map(([n,i])=>`${o}  <pro\
perty${(0,r.$v)({name:D.H3+n,value:(0,h.ml)(String(i),m)})}/>
`);return f.length>0?`${o}<properties>
${f.join("")}${o}</properties>
`:""}const a=s=>`<system-out>${(0,r.X)(s)}</system-out>`;function l({outcome:s,reason:o,output:f}){const n=D.wK[s];if(!n)return[];const i=`<${n}${(0,r.$v)({message:o})}`;return[s==="skipped"?`${i}/>`:
`${i}>${(0,r.X)((0,O.pJ)(f))}</${n}>`]}function u(s){const{name:o,id:f,outcome:n,seconds:i,output:e,place:c,failedAttempts:g,cause:$,command:v,gpusNeeded:T}=s;const K=n==="passed"?"flakyFailure":"reru\
nFailure";const j=y=>`<${K}${(0,r.$v)({message:y.reason,time:y.seconds.toFixed(3)})}>${a(y.output)}</${K}>`;const S=[...l(s),...g.map(j),a(e)];const x=(0,r.$v)({name:(0,h.ml)(o,m),classname:f,time:Number(
i.toFixed(3)),file:c?.file,line:c?.line});const F=v&&v.length<=m?v:void 0;const H=I([["cause",$],["command",F],["gpus-needed",T]],"    ");return`  <testcase${x}>
${H}${S.map(y=>`    ${y}
`).join("")}  </testcase>
`}function d(s,o){const f=(0,r.$v)({name:`cmake-rig error ${o+1}`,classname:D.ZG,time:0});const n=(0,h.ml)(s,m);return`  <testcase${f}>
    <error${(0,r.$v)({message:n})}/>
  </testcase>
`}function B(s){const{provenance:o,shard:f,results:n,errors:i}=s;const e=v=>n.filter(T=>T.outcome===v).length;const c=(0,r.$v)({name:(0,D.Az)(f),tests:n.length+i.length,failures:e("failed"),errors:e("\
lost")+i.length,skipped:e("skipped"),time:n.reduce((v,T)=>v+T.seconds,0).toFixed(3)});const g=s.packedSplit.match(new RegExp(`.{1,${m}}`,"g"))??[];const $=[["split",s.split],...Object.entries(o),["sha\
rd",f.index],["shards",f.count],["merged",s.isMerged?"true":void 0],["tests",n.length],["gpus",s.gpus],["most-gpus",s.mostGpus],["seconds",s.seconds.toFixed(3)],...i.map(v=>["error",v]),...s.warnings.
map(({code:v,message:T})=>["warning",`${v}: ${T}`]),...g.map(v=>["packed-split",v])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${c}>
${I($,"  ")}`}function P(s,o){const f=(0,A.z3)(()=>{E().mkdirSync(_().dirname(s),{recursive:true});E().writeFileSync(s,B(o));for(let n=0;n<o.results.length;n+=R){E().appendFileSync(s,o.results.slice(n,
n+R).map(u).join(""))}E().appendFileSync(s,`${o.errors.map(d).join("")}</testsuite>
`)});return f instanceof p.HR?(0,C.z3)("write-failed",f.about("junit-file")):void 0}}),3840:(function(W,U,t){t.d(U,{AB:function(){return O},ne:function(){return I},vq:function(){return r}});var L=t(3024);
var E=t.n(L);var M=t(2869);var _=t(3342);var C=t(1650);var p=t(5962);var h=t(4254);var A=t(2375);const D="This report is out of date. A later run began, and did not get as far as its own report.";async function O(a){
if(!C.aq.isFile(a))return new _.HR("there is no such file");const l=await(0,p.t)(a);if(l instanceof _.HR)return l;return{...l,errors:l.errors.filter(u=>u!==D)}}function r(a){const l=C.aq.isFile(a)?(0,
C.CD)(()=>m(a)):void 0;return l?.includes(`name="${A.H3}split"`)??false}function m(a){const[l,u]=[E().openSync(a,"r"),Buffer.alloc(1e3)];const d=E().readSync(l,u);E().closeSync(l);return u.toString("u\
tf8",0,d)}function R(a){const l=(0,C.z3)(()=>{E().unlinkSync(a)});return!(l instanceof _.HR)}async function I(a,l){if(!r(a)||!l&&R(a))return void 0;const u=await O(a);if(u instanceof _.HR)return void 0;
const d=(0,h.U)(a,{...u,errors:[...u.errors,D]});const B="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return d&&new _.g7([(0,M.z3)(d.code,d.message,{hint:B})])}}),
4173:(function(W,U,t){t.d(U,{Jj:function(){return d},QN:function(){return a},b$:function(){return l},q0:function(){return P},wm:function(){return B}});var L=t(3024);var E=t.n(L);var M=t(6760);var _=t.
n(M);var C=t(968);var p=t(7862);var h=t(2869);var A=t(3342);var D=t(4857);var O=t(3589);var r=t(1650);const m={bytes:1024*1024,files:2e3};const R={commit:"",changes:"",files:"",diagnostics:[]};function I(s,o){
const f=o.map(n=>{const i=_().resolve(s,n);const e=r.aq.isFile(i)?(0,r.CD)(()=>E().statSync(i)):void 0;if(!e)return"";const c=e.size<=m.bytes&&o.length<=m.files;const g=c?(0,r.CD)(()=>E().readFileSync(
i)):void 0;return`${n} ${g?(0,O.o)(g,16):`${e.size} ${e.mtimeMs}`}
`});return(0,O.o)(f.join(""),16)}function a(s){return(0,h.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function l(s,o){
const f=c=>({...R,diagnostics:[a(c)]});const n=await(0,D.D3)(s);if(n instanceof A.HR)return f(n);if(n==="")return R;const i=o.map(c=>_().relative(s,c)).filter(c=>c&&!(0,r.dr)(c));const e=await(0,D.fS)(
s,i);if(e instanceof A.HR)return f(e);return{commit:n,changes:e.diff.length>0?(0,O.o)(e.diff,16):"",files:I(s,e.untracked),diagnostics:[]}}function u({tests:s},o){const f=s.flatMap(({command:n=[],properties:{
WORKING_DIRECTORY:i=""}})=>n.filter(e=>!e.startsWith("-")).map(e=>_().resolve(o,i,e)));return I(o,(0,C.Am)(f).sort())}function d({commit:s,changes:o,files:f},n,i,{forTests:e,filterText:c},g){const $=[
...(0,p.x)(n,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([v])=>v!=="SITE");return{commit:s,changes:o,files:s?f:u(i,n),configuration:i.configuration,options:(0,O.o)(JSON.stringify([$,e,g]),16),filters:c}}
function B(s,o){const f=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",o.commit?"was made with other untracked files":"was made with other test programs"]];return f.find(([n])=>s[n]!==o[n])?.[1]}function P({commit:s,
changes:o,configuration:f,options:n,filters:i}){const e=n?"no filter":"filters that were not recorded";return[(s?`commit ${s.slice(0,12)}`:"an unknown commit")+(o&&" with uncommitted changes"),...f?[`\
configuration ${f}`]:[],i?`the tests that ${i} selects`:e].join(", ")}}),4884:(function(W,U,t){t.d(U,{KY:function(){return h},bk:function(){return D},us:function(){return p}});var L=t(8522);var E=t.n(
L);var M=t(5324);var _=t(3589);const C=256*1024*1024;function p(O){return(0,_.o)(JSON.stringify(O),16)}function h(O){return(0,L.deflateRawSync)(JSON.stringify(O)).toString("base64")}function A(O){try{
const r=(0,L.inflateRawSync)(Buffer.from(O,"base64"),{maxOutputLength:C});return new Map(JSON.parse(r.toString()))}catch{return void 0}}function D(O,r){const[m,R]=[A(O.packedSplit),A(r.packedSplit)];if(!m||
!R)return"";const I=[...m.keys(),...R.keys()].find(u=>m.has(u)!==R.has(u));if(I!==void 0){const[u,d]=m.has(I)?[O,r]:[r,O];return`${u.file} knows the test ${(0,M.TL)(I)}, and ${d.file} does not.`}const[
a,l]=[...m].find(([u,d])=>R.get(u)!==d)??[];return a===void 0?"":`${O.file} has the test ${(0,M.TL)(a)} in shard ${String(l)}, and ${r.file} has it in shard ${String(R.get(a))}.`}}),3866:(function(W,U,t){
t.d(U,{NF:function(){return I},sX:function(){return D},w:function(){return r}});var L=t(6760);var E=t.n(L);var M=t(2869);var _=t(3342);var C=t(5324);var p=t(5552);var h=t(1650);var A=t(6906);const D="\
CTestTestfile.cmake";const O=["CMakeFiles","Testing","_deps"];async function r(a,l){const u=l.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,A.g8)(a),l.preset);if(u instanceof
_.HR){return new _.g7([(0,M.z3)("bad-usage",u.about("preset"))])}const d=l["build-dir"]??(u?E().relative(a,u.build)||".":p.PZ);return{folder:E().resolve(a,d),label:`build-dir ${(0,C.TL)(d)}`,preset:u}}
const m=a=>h.aq.isFile(E().join(a,"CMakeCache.txt"));function R(a){if(h.aq.isFile(E().join(a,D)))return[a];return h.aq.list(a).filter(l=>!O.includes(l)).sort().map(l=>E().join(a,l)).filter(l=>h.aq.realPath(
l)===l&&!m(l)).flatMap(l=>R(l))}function I(a){if(!h.aq.isFolder(a)){return new _.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(h.aq.isFile(E().join(
a,D)))return[a];const l=m(a)?R(h.aq.realPath(a)):[];return l.length>0?l:new _.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,U,t){t.d(U,{D3:function(){return h},
fS:function(){return D},mz:function(){return A}});var L=t(6760);var E=t.n(L);var M=t(3342);var _=t(1650);var C=t(9784);async function p(r,m){const R=[`--git-dir=${E().join(r,".git")}`,`--work-tree=${r}`];
const{status:I,stdout:a,stderr:l}=await(0,C.e)("git",[...R,...m],{cwd:r});if(I===0||I===1&&l==="")return a;return new M.HR(l.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function h(r){
if(!_.aq.exists(E().join(r,".git")))return"";const m=await p(r,["rev-parse","--verify","--quiet","HEAD"]);return m instanceof M.HR?m:m.toString().trim()}async function A(r){const m=await h(r);return m instanceof
M.HR?"":m}async function D(r,m){const R=["--",".",...m.map(l=>`:(exclude,literal)${(0,_.sq)(l)}`)];const[I,a]=await Promise.all([p(r,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...R]),
p(r,["ls-files","--others","--exclude-standard","-z",...R])]);if(I instanceof M.HR)return I;if(a instanceof M.HR)return a;return{diff:I,untracked:a.toString().split("\0").filter(Boolean)}}async function O(r){
const m=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",m,{cwd:r,variables:process.env})).status===1}}),9784:(function(W,U,t){t.d(U,{e:function(){return E}});var L=t(2876);async function E(M,_,{
cwd:C,variables:p=process.env,input:h}={}){const A=[];const D=[];try{const O=await(0,L.m)(`"${M}"`,[..._],{cwd:C,env:p,input:h===void 0?void 0:Buffer.from(h),silent:true,ignoreReturnCode:true,listeners:{
stdout:r=>A.push(r),stderr:r=>D.push(r)}});return{status:O,stdout:Buffer.concat(A),stderr:Buffer.concat(D).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${M} cannot be started`}}}})};
;
