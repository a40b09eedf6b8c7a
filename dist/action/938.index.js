"use strict";exports.id=938;exports.ids=[938];exports.modules={7862:(function(W,U,t){t.d(U,{x:function(){return _}});var L=t(6760);var m=t.n(L);var O=t(1650);function _(C,M=/./){const h=O.aq.read(m().join(C,"CMake\
Cache.txt"))??"";const A=[...h.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,p="",l="",f=""])=>M.test(l)?[[p,f]]:[]))}}),8938:(function(W,U,t){t.d(U,{mergeReports:function(){
return I}});var L=t(6760);var m=t.n(L);var O=t(968);var _=t(2869);var C=t(3342);var M=t(5324);var h=t(8850);var A=t(5828);var p=t(8758);var l=t(4254);var f=t(3840);var v=t(4173);var R=t(3866);var B=t(
4857);async function r(D,s){const o=await(0,B.D3)(D);if(o instanceof C.HR)return[(0,v.QN)(o)];const u=s.filter(({provenance:e})=>o&&![o,""].includes(e.commit));if(u.length===0)return[];const n=u.map(({
file:e,provenance:a})=>`${e} is of ${a.commit.slice(0,12)}`);const i=`This checkout is at commit ${o.slice(0,12)}, but ${(0,M.KE)(n,5)}.`;return[(0,_.z3)("bad-report",i,{hint:"Run the tests again, or \
check out the commit that was tested."})]}function E(D){const s=Math.max(...D.map(({seconds:u})=>u));const o=(0,p.B)(D);return[...(0,O.Am)(D.map(({provenance:u})=>`Tested: ${(0,v.q0)(u)}.`)),`The long\
est shard took ${(0,M.p0)(s)}.${o>0?` GPU time used: ${(0,M.p0)(o)}.`:""}`]}function c(D,{reports:s,results:o},u){return{...D,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...s.map(
({gpus:n})=>n)),mostGpus:Math.max(...s.map(({mostGpus:n})=>n)),seconds:s.reduce((n,{seconds:i})=>n+i,0),errors:u.filter(({severity:n})=>n==="error").map(({message:n})=>n),warnings:u.filter(({severity:n})=>n===
"warning"),results:o}}async function d(D){if(!D)return[];const s=await(0,f.AB)(D);return s instanceof C.HR?[]:(await(0,f.ne)(D,!s.isMerged))?.findings??[]}async function I({root:D,cwd:s,settings:o}){const u=o["\
junit-file"]&&m().resolve(s,o["junit-file"]);const n=async j=>({report:(0,h.EI)({diagnostics:[...j,...await d(u)]})});let i=o.reports;if(i.length===0){const j=await(0,R.w)(s,o);if(j instanceof C.HR)return n(
j.findings);i=[m().relative(s,m().join(j.folder,"junit"))]}const e=await(0,p.S)(s,i,u);const{reports:a,results:g}=e;const[P]=a;if(!P)return n(e.diagnostics);const $=[...e.diagnostics,...await r(D,a)];
const T=(0,h.kg)([(0,A.L)(`Tests of ${(0,M.hS)(a.length,"shard")}`,g),(0,h.EI)({diagnostics:$,notes:E(a)})]);if(!u)return{report:T};const K=(0,l.U)(u,c(P,e,$));return K?{report:(0,h.kg)([T,(0,h.EI)({diagnostics:[
K]})])}:{report:(0,h.kg)([T,(0,h.EI)({notes:[`JUnit report: ${u}`]})]),junitFile:u}}}),5828:(function(W,U,t){t.d(U,{L:function(){return E},s:function(){return r}});var L=t(968);var m=t(8406);var O=t(2869);
var _=t(5324);var C=t(8850);const M=10;const h=3;const A=500;function p(c,d){return c.filter(I=>I.outcome===d)}function l({name:c,reason:d,output:I,place:D,command:s,failedAttempts:o}){const u=o.length>
0?` ${o.length+1} times`:"";const n=`${(0,_.ml)(c,A)} failed${u}: ${d.replace(/\.$/,"")}.`;return(0,O.z3)("test-failed",n,{...D,test:c,output:(0,m.pJ)(I),command:s})}function f(c){return[...(0,L.$z)(c,
d=>d.cause??d).values()].flatMap(d=>{const[I,...D]=d;if(!I||d.length<h)return d.map(l);const s=(0,_.KE)(D.map(({name:o})=>(0,_.ml)(o,A)),5);return{...l(I),hint:`${D.length} more tests failed in the sa\
me way: ${s}.`}})}function v({name:c,place:d,failedAttempts:I}){const{reason:D="",output:s=""}=I[0]??{};const o=`${c} passed only at attempt ${I.length+1}. At first it failed: ${D}.`;return(0,O.$e)("t\
est-flaky",o,{...d,test:c,output:(0,m.pJ)(s)})}function R(c){if(c.length===0)return[];const d=(0,_.KE)(c.map(({name:I,reason:D})=>`${I} (${D})`));return[(0,O.z3)("tests-lost",`There is no result for ${(0,
_.hS)(c.length,"test")}: ${d}.`)]}function B(c){const d=(s,o)=>({title:s,columns:["Test","Why"],rows:p(c,o).map(({name:u,reason:n})=>[u,n])});const I=c.filter(m.s8).map(({name:s,failedAttempts:o})=>[s,
String(o.length+1)]);const D=c.filter(({outcome:s,seconds:o})=>s!=="skipped"&&o>0).sort((s,o)=>o.seconds-s.seconds).slice(0,M).map(({name:s,seconds:o})=>[s,o.toFixed(2)]);return[d("Failed tests","fail\
ed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:I},{title:"Slowest tests",columns:["Test","Seconds"],rows:D},d("Skipped tests","skipped")].filter(({rows:s})=>s.length>0)}function r(c){const d=D=>p(
c,D).length;const I=c.filter(m.s8).length;return[`${d("passed")} passed${I>0?` (${I} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a resu\
lt`]:[]].join(", ")}function E(c,d){return(0,C.EI)({diagnostics:[...R(p(d,"lost")),...f(p(d,"failed")),...d.filter(m.s8).map(v)],notes:[`${c}: ${r(d)}.`],listings:B(d)})}}),8758:(function(W,U,t){t.d(U,
{S:function(){return o},B:function(){return u}});var L=t(6760);var m=t.n(L);var O=t(968);var _=t(2869);var C=t(3342);var M=t(5324);var h=t(5962);var A=t(8406);var p=t(4884);;const l={skipped:0,passed:1,
flaky:2,lost:3,failed:4};function f(n){return n.reduce((i,e)=>Math.max(i,l[(0,A.s8)(e)?"flaky":e.outcome]),0)}function v(n){const i=new Map;for(const{results:e}of n){for(const[a,g]of(0,A.$H)(e)){const P=i.
get(a);if(!P||f(g)>f(P))i.set(a,g)}}return[...i.values()].flat()}function R(n,i,e){const a=[...(0,O.$z)(n,e)];if(a.length<2)return void 0;const g=a.map(([$,[T]])=>`${T?.file??""} ${$}`);const P=`The r\
eports come from ${a.length} different ${i}, so they are not of one run: ${(0,M.KE)(g,5)}.`;return(0,_.z3)("tests-lost",P)}function B(n){const i=n.filter(({provenance:e})=>e.commit);return R(i,"commit\
s",({provenance:e})=>`is of ${e.commit.slice(0,12)}`)??R(i,"states of the sources",({provenance:{changes:e}})=>e?`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??R(n,"confi\
gurations",({provenance:e})=>`is of ${e.configuration||"none"}`)}function r(n){const i=[...(0,O.$z)(n,({split:T,shard:K})=>`${T} ${K.count}`).values()];const[e,a]=i.map(([T])=>T);if(!e||!a)return void 0;
const g=i.map(T=>`(${(0,M.KE)(T.map(({file:K})=>K),3)})`);const P=`The reports come from ${i.length} different splits, so some tests may have run in no shard: ${(0,M.KE)(g,5)}. ${(0,p.bk)(e,a)}`;const $="\
Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,_.z3)("tests-lost",P.trimEnd(),{hint:$})}function E(n){const i=n[0]?.shard.
count??0;const e=new Set(n.map(({shard:g})=>g.index));const a=Array.from({length:i},(g,P)=>P+1).filter(g=>!e.has(g));if(a.length===0)return void 0;return(0,_.z3)("tests-lost",`The run has ${(0,M.hS)(i,
"shard")}, but there is no report of shard ${(0,M.KE)(a.map(String))}.`)}function c(n,i){const e=Math.max(...n.map(P=>P.mostGpus));const a=i.filter(({gpusNeeded:P=Infinity})=>P<=e).map(({name:P})=>P);
if(a.length===0)return void 0;const g=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,M.KE)(a)}.`;return(0,_.z3)("tests-lost",g,{hint:"Run all\
 shards on runners with equally many GPUs."})}function d(n,i){return B(n)??r(n)??E(n)??c(n,i)}var I=t(7162);;async function D(n,i,e){const a=new Map;const g=[];for(const P of(0,O.Am)(i)){let $=false;for(const T of(await(0,
I.I)(n,P)).filter(K=>K!==e)){const[K,j]=[m().relative(n,T),await(0,h.t)(T)];if(!(j instanceof C.HR)&&j.isMerged&&T!==m().resolve(n,P)){continue}$=true;if(j instanceof C.HR)g.push((0,_.z3)("bad-report",
j.about(K)));else a.set(T,{...j,file:K})}if(!$){g.push((0,_.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,M.TL)(P)}, so nothing shows that tests ran.`))}}return{reports:[...a.values()],
problems:g}}function s(n){const i=n.flatMap(({shard:e,warnings:a})=>a.map(g=>({...g,shard:e})));return[...(0,O.$z)(i,({message:e})=>e).values()].flatMap(([e,...a])=>{if(!e)return[];const g=(0,O.Am)([e,
...a].map(({shard:$})=>$.index)).sort(($,T)=>$-T);const P=`${g.length>1?"Shards":"Shard"} ${(0,M.KE)(g.map(String),8)}: `;return(0,_.$e)(e.code,(e.shard.count>1?P:"")+e.message)})}async function o(n,i,e){
const{reports:a,problems:g}=await D(n,i,e);const P=v(a);const $=d(a,P);const T=a.flatMap(({file:K,errors:j})=>j.map(S=>(0,_.z3)("bad-build",`${K}: ${S}`)));return{reports:a,results:P,diagnostics:[...g,
...$?[$]:[],...T,...s(a)]}}function u(n){return n.reduce((i,{gpus:e,seconds:a})=>i+e*a,0)}}),4254:(function(W,U,t){t.d(U,{U:function(){return D}});var L=t(3024);var m=t.n(L);var O=t(6760);var _=t.n(O);
var C=t(2869);var M=t(3342);var h=t(5324);var A=t(1650);var p=t(2375);var l=t(8406);var f=t(6877);const v=32e3;const R=500;function B(s,o){const u=s.filter(([,n])=>n!==void 0).map(([n,i])=>`${o}  <pro\
perty${(0,f.$v)({name:p.H3+n,value:(0,h.ml)(String(i),v)})}/>
`);return u.length>0?`${o}<properties>
${u.join("")}${o}</properties>
`:""}const r=s=>`<system-out>${(0,f.X)(s)}</system-out>`;function E({outcome:s,reason:o,output:u}){const n=p.wK[s];if(!n)return[];const i=`<${n}${(0,f.$v)({message:o})}`;return[s==="skipped"?`${i}/>`:
`${i}>${(0,f.X)((0,l.pJ)(u))}</${n}>`]}function c(s){const{name:o,id:u,outcome:n,seconds:i,output:e,place:a,failedAttempts:g,cause:P,command:$,gpusNeeded:T}=s;const K=n==="passed"?"flakyFailure":"reru\
nFailure";const j=y=>`<${K}${(0,f.$v)({message:y.reason,time:y.seconds.toFixed(3)})}>${r(y.output)}</${K}>`;const S=[...E(s),...g.map(j),r(e)];const x=(0,f.$v)({name:(0,h.ml)(o,v),classname:u,time:Number(
i.toFixed(3)),file:a?.file,line:a?.line});const F=$&&$.length<=v?$:void 0;const H=B([["cause",P],["command",F],["gpus-needed",T]],"    ");return`  <testcase${x}>
${H}${S.map(y=>`    ${y}
`).join("")}  </testcase>
`}function d(s,o){const u=(0,f.$v)({name:`cmake-rig error ${o+1}`,classname:p.ZG,time:0});const n=(0,h.ml)(s,v);return`  <testcase${u}>
    <error${(0,f.$v)({message:n})}/>
  </testcase>
`}function I(s){const{provenance:o,shard:u,results:n,errors:i}=s;const e=$=>n.filter(T=>T.outcome===$).length;const a=(0,f.$v)({name:(0,p.Az)(u),tests:n.length+i.length,failures:e("failed"),errors:e("\
lost")+i.length,skipped:e("skipped"),time:n.reduce(($,T)=>$+T.seconds,0).toFixed(3)});const g=s.packedSplit.match(new RegExp(`.{1,${v}}`,"g"))??[];const P=[["split",s.split],...Object.entries(o),["sha\
rd",u.index],["shards",u.count],["merged",s.isMerged?"true":void 0],["tests",n.length],["gpus",s.gpus],["most-gpus",s.mostGpus],["seconds",s.seconds.toFixed(3)],...i.map($=>["error",$]),...s.warnings.
map(({code:$,message:T})=>["warning",`${$}: ${T}`]),...g.map($=>["packed-split",$])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${a}>
${B(P,"  ")}`}function D(s,o){const u=(0,A.z3)(()=>{m().mkdirSync(_().dirname(s),{recursive:true});m().writeFileSync(s,I(o));for(let n=0;n<o.results.length;n+=R){m().appendFileSync(s,o.results.slice(n,
n+R).map(c).join(""))}m().appendFileSync(s,`${o.errors.map(d).join("")}</testsuite>
`)});return u instanceof M.HR?(0,C.z3)("write-failed",u.about("junit-file")):void 0}}),3840:(function(W,U,t){t.d(U,{AB:function(){return l},ne:function(){return B},vq:function(){return f}});var L=t(3024);
var m=t.n(L);var O=t(2869);var _=t(3342);var C=t(1650);var M=t(5962);var h=t(4254);var A=t(2375);const p="This report is out of date. A later run began, and did not get as far as its own report.";async function l(r){
if(!C.aq.isFile(r))return new _.HR("there is no such file");const E=await(0,M.t)(r);if(E instanceof _.HR)return E;return{...E,errors:E.errors.filter(c=>c!==p)}}function f(r){const E=C.aq.isFile(r)?(0,
C.CD)(()=>v(r)):void 0;return E?.includes(`name="${A.H3}split"`)??false}function v(r){const[E,c]=[m().openSync(r,"r"),Buffer.alloc(1e3)];const d=m().readSync(E,c);m().closeSync(E);return c.toString("u\
tf8",0,d)}function R(r){const E=(0,C.z3)(()=>{m().unlinkSync(r)});return!(E instanceof _.HR)}async function B(r,E){if(!f(r)||!E&&R(r))return void 0;const c=await l(r);if(c instanceof _.HR)return void 0;
const d=(0,h.U)(r,{...c,errors:[...c.errors,p]});const I="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return d&&new _.g7([(0,O.z3)(d.code,d.message,{hint:I})])}}),
4173:(function(W,U,t){t.d(U,{Jj:function(){return d},QN:function(){return r},b$:function(){return E},q0:function(){return D},wm:function(){return I}});var L=t(3024);var m=t.n(L);var O=t(6760);var _=t.
n(O);var C=t(968);var M=t(7862);var h=t(2869);var A=t(3342);var p=t(4857);var l=t(3589);var f=t(1650);const v={bytes:1024*1024,files:2e3};const R={commit:"",changes:"",files:"",diagnostics:[]};function B(s,o){
const u=o.map(n=>{const i=_().resolve(s,n);const e=f.aq.isFile(i)?(0,f.CD)(()=>m().statSync(i)):void 0;if(!e)return"";const a=e.size<=v.bytes&&o.length<=v.files;const g=a?(0,f.CD)(()=>m().readFileSync(
i)):void 0;return`${n} ${g?(0,l.o)(g,16):`${e.size} ${e.mtimeMs}`}
`});return(0,l.o)(u.join(""),16)}function r(s){return(0,h.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function E(s,o){
const u=a=>({...R,diagnostics:[r(a)]});const n=await(0,p.D3)(s);if(n instanceof A.HR)return u(n);if(n==="")return R;const i=o.map(a=>_().relative(s,a)).filter(a=>a&&!(0,f.dr)(a));const e=await(0,p.fS)(
s,i);if(e instanceof A.HR)return u(e);return{commit:n,changes:e.diff.length>0?(0,l.o)(e.diff,16):"",files:B(s,e.untracked),diagnostics:[]}}function c({tests:s},o){const u=s.flatMap(({command:n=[],properties:{
WORKING_DIRECTORY:i=""}})=>n.filter(e=>!e.startsWith("-")).map(e=>_().resolve(o,i,e)));return B(o,(0,C.Am)(u).sort())}function d({commit:s,changes:o,files:u},n,i,{forTests:e,filterText:a},g){const P=[
...(0,M.x)(n,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([$])=>$!=="SITE");return{commit:s,changes:o,files:s?u:c(i,n),configuration:i.configuration,options:(0,l.o)(JSON.stringify([P,e,g]),16),filters:a}}
function I(s,o){const u=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",o.commit?"was made with other untracked files":"was made with other test programs"]];return u.find(([n])=>s[n]!==o[n])?.[1]}function D({commit:s,
changes:o,configuration:u,options:n,filters:i}){const e=n?"no filter":"filters that were not recorded";return[(s?`commit ${s.slice(0,12)}`:"an unknown commit")+(o&&" with uncommitted changes"),...u?[`\
configuration ${u}`]:[],i?`the tests that ${i} selects`:e].join(", ")}}),4884:(function(W,U,t){t.d(U,{KY:function(){return h},bk:function(){return p},us:function(){return M}});var L=t(8522);var m=t.n(
L);var O=t(5324);var _=t(3589);const C=256*1024*1024;function M(l){return(0,_.o)(JSON.stringify(l),16)}function h(l){return(0,L.deflateRawSync)(JSON.stringify(l)).toString("base64")}function A(l){try{
const f=(0,L.inflateRawSync)(Buffer.from(l,"base64"),{maxOutputLength:C});return new Map(JSON.parse(f.toString()))}catch{return void 0}}function p(l,f){const[v,R]=[A(l.packedSplit),A(f.packedSplit)];if(!v||
!R)return"";const B=[...v.keys(),...R.keys()].find(c=>v.has(c)!==R.has(c));if(B!==void 0){const[c,d]=v.has(B)?[l,f]:[f,l];return`${c.file} knows the test ${(0,O.TL)(B)}, and ${d.file} does not.`}const[
r,E]=[...v].find(([c,d])=>R.get(c)!==d)??[];return r===void 0?"":`${l.file} has the test ${(0,O.TL)(r)} in shard ${String(E)}, and ${f.file} has it in shard ${String(R.get(r))}.`}}),3866:(function(W,U,t){
t.d(U,{NF:function(){return B},sX:function(){return p},w:function(){return f}});var L=t(6760);var m=t.n(L);var O=t(2869);var _=t(3342);var C=t(5324);var M=t(5552);var h=t(1650);var A=t(6906);const p="\
CTestTestfile.cmake";const l=["CMakeFiles","Testing","_deps"];async function f(r,E){const c=E.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,A.g8)(r),E.preset);if(c instanceof
_.HR){return new _.g7([(0,O.z3)("bad-usage",c.about("preset"))])}const d=E["build-dir"]??(c?m().relative(r,c.build)||".":M.PZ);return{folder:m().resolve(r,d),label:`build-dir ${(0,C.TL)(d)}`,preset:c}}
const v=r=>h.aq.isFile(m().join(r,"CMakeCache.txt"));function R(r){if(h.aq.isFile(m().join(r,p)))return[r];return h.aq.list(r).filter(E=>!l.includes(E)).sort().map(E=>m().join(r,E)).filter(E=>h.aq.realPath(
E)===E&&!v(E)).flatMap(E=>R(E))}function B(r){if(!h.aq.isFolder(r)){return new _.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(h.aq.isFile(m().join(
r,p)))return[r];const E=v(r)?R(h.aq.realPath(r)):[];return E.length>0?E:new _.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,U,t){t.d(U,{D3:function(){return h},
fS:function(){return p},mz:function(){return A}});var L=t(6760);var m=t.n(L);var O=t(3342);var _=t(1650);var C=t(9784);async function M(l,f){const v=[`--git-dir=${m().join(l,".git")}`,`--work-tree=${l}`];
const{status:R,stdout:B,stderr:r}=await(0,C.e)("git",[...v,...f],{cwd:l});if(R===0||R===1&&r==="")return B;return new O.HR(r.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function h(l){
if(!_.aq.exists(m().join(l,".git")))return"";const f=await M(l,["rev-parse","--verify","--quiet","HEAD"]);return f instanceof O.HR?f:f.toString().trim()}async function A(l){const f=await h(l);return f instanceof
O.HR?"":f}async function p(l,f){const v=["--",".",...f.map(r=>`:(exclude,literal)${(0,_.sq)(r)}`)];const[R,B]=await Promise.all([M(l,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...v]),
M(l,["ls-files","--others","--exclude-standard","-z",...v])]);if(R instanceof O.HR)return R;if(B instanceof O.HR)return B;return{diff:R,untracked:B.toString().split("\0").filter(Boolean)}}}),9784:(function(W,U,t){
t.d(U,{e:function(){return m}});var L=t(2876);async function m(O,_,{cwd:C,variables:M=process.env,input:h}={}){const A=[];const p=[];try{const l=await(0,L.m)(`"${O}"`,[..._],{cwd:C,env:M,input:h===void 0?
void 0:Buffer.from(h),silent:true,ignoreReturnCode:true,listeners:{stdout:f=>A.push(f),stderr:f=>p.push(f)}});return{status:l,stdout:Buffer.concat(A),stderr:Buffer.concat(p).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}})};;
