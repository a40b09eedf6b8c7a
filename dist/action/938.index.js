"use strict";exports.id=938;exports.ids=[938];exports.modules={7862:(function(S,A,s){s.d(A,{x:function(){return E}});var v=s(6760);var O=s.n(v);var M=s(1650);function E(P,p=/./){const $=M.aq.read(O().join(P,"CMake\
Cache.txt"))??"";const R=[...$.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(R.flatMap(([,_="",d="",c=""])=>p.test(d)?[[_,c]]:[]))}}),8938:(function(S,A,s){s.r(A);s.d(A,{mergeReports:function(){
return j}});var v=s(6760);var O=s.n(v);var M=s(968);var E=s(2869);var P=s(3342);var p=s(5324);var $=s(8850);var R=s(5828);var _=s(8758);var d=s(4254);var c=s(3840);var f=s(4173);var l=s(3866);var T=s(
4857);async function C(u,n){const i=await(0,T.D3)(u);if(i instanceof P.HR)return[(0,f.QN)(i)];const r=n.filter(({provenance:o})=>i&&![i,""].includes(o.commit));if(r.length===0)return[];const t=r.map(({
file:o,provenance:a})=>`${o} is of ${a.commit.slice(0,12)}`);const e=`This checkout is at commit ${i.slice(0,12)}, but ${(0,p.KE)(t,5)}.`;return[(0,E.z3)("bad-report",e,{hint:"Run the tests again, or \
check out the commit that was tested."})]}function K(u){const n=Math.max(...u.map(({seconds:r})=>r));const i=(0,_.B)(u);return[...(0,M.Am)(u.map(({provenance:r})=>`Tested: ${(0,f.q0)(r)}.`)),`The long\
est shard took ${(0,p.p0)(n)}.${i>0?` GPU time used: ${(0,p.p0)(i)}.`:""}`]}function I(u,{reports:n,results:i},r){return{...u,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...n.map(
({gpus:t})=>t)),mostGpus:Math.max(...n.map(({mostGpus:t})=>t)),seconds:n.reduce((t,{seconds:e})=>t+e,0),errors:r.filter(({severity:t})=>t==="error").map(({message:t})=>t),warnings:r.filter(({severity:t})=>t===
"warning"),results:i}}async function U(u){if(!u)return[];const n=await(0,c.AB)(u);return n instanceof P.HR?[]:(await(0,c.ne)(u,!n.isMerged))?.findings??[]}async function j({root:u,cwd:n,settings:i}){const r=i["\
junit-file"]&&O().resolve(n,i["junit-file"]);const t=async L=>({report:(0,$.EI)({diagnostics:[...L,...await U(r)]})});let e=i.reports;if(e.length===0){const L=await(0,l.w)(n,i);if(L instanceof P.HR)return t(
L.findings);e=[O().relative(n,O().join(L.folder,"junit"))]}const o=await(0,_.S)(n,e,r);const{reports:a,results:m}=o;const[h]=a;if(!h)return t(o.diagnostics);const g=[...o.diagnostics,...await C(u,a)];
const D=(0,$.kg)([(0,R.L)(`Tests of ${(0,p.hS)(a.length,"shard")}`,m),(0,$.EI)({diagnostics:g,notes:K(a)})]);if(!r)return{report:D};const B=(0,d.U)(r,I(h,o,g));return B?{report:(0,$.kg)([D,(0,$.EI)({diagnostics:[
B]})])}:{report:(0,$.kg)([D,(0,$.EI)({notes:[`JUnit report: ${r}`]})]),junitFile:r}}}),5828:(function(S,A,s){s.d(A,{L:function(){return j},s:function(){return U}});var v=s(968);var O=s(8406);var M=s(2869);
var E=s(5324);var P=s(8850);const p=10;const $=3;const R=500;const _=1e4;const d=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;
function c(u){return(0,O.pJ)(u.slice(-_).replace(d,""))}function f(u,n){return u.filter(i=>i.outcome===n)}function l({name:u,reason:n,output:i,place:r,command:t,failedAttempts:e}){const o=e.length>0?`\
 ${e.length+1} times`:"";const a=`${(0,E.ml)(u,R)} failed${o}: ${n.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",a,{...r,test:u,output:c(i),command:t})}function T(u){return[...(0,v.$z)(u,n=>n.cause??
n).values()].flatMap(n=>{const[i,...r]=n;if(!i||n.length<$)return n.map(l);const t=(0,E.KE)(r.map(({name:e})=>(0,E.ml)(e,R)),5);return{...l(i),hint:`${r.length} more tests failed in the same way: ${t}\
.`}})}function C({name:u,place:n,failedAttempts:i}){const{reason:r="",output:t=""}=i[0]??{};const e=`${u} passed only at attempt ${i.length+1}. At first it failed: ${r}.`;return(0,M.$e)("test-flaky",e,
{...n,test:u,output:c(t)})}function K(u){if(u.length===0)return[];const n=u.toSorted((r,t)=>t.seconds-r.seconds);const i=(0,E.KE)(n.map(({name:r,reason:t})=>`${r} (${t})`));return[(0,M.z3)("tests-lost",
`There is no result for ${(0,E.hS)(u.length,"test")}: ${i}.`)]}function I(u){const n=(t,e)=>({title:t,columns:["Test","Why"],rows:f(u,e).map(({name:o,reason:a})=>[o,a])});const i=u.filter(O.s8).map(({
name:t,failedAttempts:e})=>[t,String(e.length+1)]);const r=u.filter(({outcome:t,seconds:e})=>t!=="skipped"&&e>0).sort((t,e)=>e.seconds-t.seconds).slice(0,p).map(({name:t,seconds:e})=>[t,e.toFixed(2)]);
return[n("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:i},{title:"Slowest tests",columns:["Test","Seconds"],rows:r},n("Skipped tests","skipped")].filter(({rows:t})=>t.
length>0)}function U(u){const n=r=>f(u,r).length;const i=u.filter(O.s8).length;return[`${n("passed")} passed${i>0?` (${i} of them flaky)`:""}`,`${n("failed")} failed`,`${n("skipped")} skipped`,...n("l\
ost")>0?[`${n("lost")} without a result`]:[]].join(", ")}function j(u,n){return(0,P.EI)({diagnostics:[...K(f(n,"lost")),...T(f(n,"failed")),...n.filter(O.s8).map(C)],notes:[`${u}: ${U(n)}.`],listings:I(
n)})}}),8758:(function(S,A,s){s.d(A,{S:function(){return i},B:function(){return r}});var v=s(6760);var O=s.n(v);var M=s(968);var E=s(2869);var P=s(3342);var p=s(5324);var $=s(5962);var R=s(8406);var _=s(
4884);;const d={skipped:0,passed:1,flaky:2,lost:3,failed:4};function c(t){return t.reduce((e,o)=>Math.max(e,d[(0,R.s8)(o)?"flaky":o.outcome]),0)}function f(t){const e=new Map;for(const{results:o}of t){
for(const[a,m]of(0,R.$H)(o)){const h=e.get(a);if(!h||c(m)>c(h))e.set(a,m)}}return[...e.values()].flat()}function l(t,e,o){const a=[...(0,M.$z)(t,o)];if(a.length<2)return void 0;const m=a.map(([g,[D]])=>`${D?.
file??""} ${g}`);const h=`The reports come from ${a.length} different ${e}, so they are not of one run: ${(0,p.KE)(m,5)}.`;return(0,E.z3)("tests-lost",h)}function T(t){const e=t.filter(({provenance:o})=>o.
commit);return l(e,"commits",({provenance:o})=>`is of ${o.commit.slice(0,12)}`)??l(e,"states of the sources",({provenance:{changes:o}})=>o?`has the uncommitted changes ${o.slice(0,8)}`:"has no uncommi\
tted changes")??l(t,"configurations",({provenance:o})=>`is of ${o.configuration||"none"}`)}function C(t){const e=[...(0,M.$z)(t,({split:D,shard:B})=>`${D} ${B.count}`).values()];const[o,a]=e.map(([D])=>D);
if(!o||!a)return void 0;const m=e.map(D=>`(${(0,p.KE)(D.map(({file:B})=>B),3)})`);const h=`The reports come from ${e.length} different splits, so some tests may have run in no shard: ${(0,p.KE)(m,5)}.\
 ${(0,_.bk)(o,a)}`;const g="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,E.z3)("tests-lost",h.trimEnd(),{hint:g})}function K(t){
const e=t[0]?.shard.count??0;const o=new Set(t.map(({shard:m})=>m.index));const a=Array.from({length:e},(m,h)=>h+1).filter(m=>!o.has(m));if(a.length===0)return void 0;return(0,E.z3)("tests-lost",`The \
run has ${(0,p.hS)(e,"shard")}, but there is no report of shard ${(0,p.KE)(a.map(String))}.`)}function I(t,e){const o=Math.max(...t.map(h=>h.mostGpus));const a=e.filter(({gpusNeeded:h=Infinity})=>h<=o).
map(({name:h})=>h);if(a.length===0)return void 0;const m=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,p.KE)(a)}.`;return(0,E.z3)("tests-los\
t",m,{hint:"Run all shards on runners with equally many GPUs."})}function U(t,e){return T(t)??C(t)??K(t)??I(t,e)}var j=s(7162);;async function u(t,e,o){const a=new Map;const m=[];for(const h of(0,M.Am)(
e)){let g=false;for(const D of(await(0,j.I)(t,h)).filter(B=>B!==o)){const[B,L]=[O().relative(t,D),await(0,$.t)(D)];if(!(L instanceof P.HR)&&L.isMerged&&D!==O().resolve(t,h)){continue}g=true;if(L instanceof
P.HR)m.push((0,E.z3)("bad-report",L.about(B)));else a.set(D,{...L,file:B})}if(!g){m.push((0,E.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,p.TL)(h)}, so nothing shows that tests ran.`))}}
return{reports:[...a.values()],problems:m}}function n(t){const e=t.flatMap(({shard:o,warnings:a})=>a.map(m=>({...m,shard:o})));return[...(0,M.$z)(e,({message:o})=>o).values()].flatMap(([o,...a])=>{if(!o)
return[];const m=(0,M.Am)([o,...a].map(({shard:g})=>g.index)).sort((g,D)=>g-D);const h=`${m.length>1?"Shards":"Shard"} ${(0,p.KE)(m.map(String),8)}: `;return(0,E.$e)(o.code,(o.shard.count>1?h:"")+o.message)})}
async function i(t,e,o){const{reports:a,problems:m}=await u(t,e,o);const h=f(a);const g=U(a,h);const D=a.flatMap(({file:B,errors:L})=>L.map(y=>(0,E.z3)("bad-build",`${B}: ${y}`)));return{reports:a,results:h,
diagnostics:[...m,...g?[g]:[],...D,...n(a)]}}function r(t){return t.reduce((e,{gpus:o,seconds:a})=>e+o*a,0)}}),4254:(function(S,A,s){s.d(A,{U:function(){return u}});var v=s(3024);var O=s.n(v);var M=s(
6760);var E=s.n(M);var P=s(2869);var p=s(3342);var $=s(5324);var R=s(1650);var _=s(2375);var d=s(8406);var c=s(6877);const f=32e3;const l=500;function T(n,i){const r=n.filter(([,t])=>t!==void 0).map(([
t,e])=>`${i}  <property${(0,c.$v)({name:_.H3+t,value:(0,$.ml)(String(e),f)})}/>
`);return r.length>0?`${i}<properties>
${r.join("")}${i}</properties>
`:""}const C=n=>`<system-out>${(0,c.X)(n)}</system-out>`;function K({outcome:n,reason:i,output:r}){const t=_.wK[n];if(!t)return[];const e=`<${t}${(0,c.$v)({message:i})}`;return[n==="skipped"?`${e}/>`:
`${e}>${(0,c.X)((0,d.pJ)(r))}</${t}>`]}function I(n){const{name:i,id:r,outcome:t,seconds:e,output:o,place:a,failedAttempts:m,cause:h,command:g,gpusNeeded:D}=n;const B=t==="passed"?"flakyFailure":"reru\
nFailure";const L=W=>`<${B}${(0,c.$v)({message:W.reason,time:W.seconds.toFixed(3)})}>${C(W.output)}</${B}>`;const y=[...K(n),...m.map(L),C(o)];const x=(0,c.$v)({name:(0,$.ml)(i,f),classname:r,time:Number(
e.toFixed(3)),file:a?.file,line:a?.line});const w=g&&g.length<=f?g:void 0;const H=T([["cause",h],["command",w],["gpus-needed",D]],"    ");return`  <testcase${x}>
${H}${y.map(W=>`    ${W}
`).join("")}  </testcase>
`}function U(n,i){const r=(0,c.$v)({name:`cmake-rig error ${i+1}`,classname:_.ZG,time:0});const t=(0,$.ml)(n,f);return`  <testcase${r}>
    <error${(0,c.$v)({message:t})}/>
  </testcase>
`}function j(n){const{provenance:i,shard:r,results:t,errors:e}=n;const o=g=>t.filter(D=>D.outcome===g).length;const a=(0,c.$v)({name:(0,_.Az)(r),tests:t.length+e.length,failures:o("failed"),errors:o("\
lost")+e.length,skipped:o("skipped"),time:t.reduce((g,D)=>g+D.seconds,0).toFixed(3)});const m=n.packedSplit.match(new RegExp(`.{1,${f}}`,"g"))??[];const h=[["split",n.split],...Object.entries(i),["sha\
rd",r.index],["shards",r.count],["merged",n.isMerged?"true":void 0],["tests",t.length],["gpus",n.gpus],["most-gpus",n.mostGpus],["seconds",n.seconds.toFixed(3)],...e.map(g=>["error",g]),...n.warnings.
map(({code:g,message:D})=>["warning",`${g}: ${D}`]),...m.map(g=>["packed-split",g])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${a}>
${T(h,"  ")}`}function u(n,i){const r=(0,R.z3)(()=>{O().mkdirSync(E().dirname(n),{recursive:true});O().writeFileSync(n,j(i));for(let t=0;t<i.results.length;t+=l){O().appendFileSync(n,i.results.slice(t,
t+l).map(I).join(""))}O().appendFileSync(n,`${i.errors.map(U).join("")}</testsuite>
`)});return r instanceof p.HR?(0,P.z3)("write-failed",r.about("junit-file")):void 0}}),3840:(function(S,A,s){s.d(A,{AB:function(){return _},ne:function(){return c},vq:function(){return d}});var v=s(2869);
var O=s(3342);var M=s(1650);var E=s(5962);var P=s(4254);var p=s(2375);var $=s(8655);const R="This report is out of date. A later run began, and did not get as far as its own report.";async function _(f){
if(!M.aq.isFile(f))return new O.HR("there is no such file");const l=await(0,E.t)(f);if(l instanceof O.HR)return l;return{...l,errors:l.errors.filter(T=>T!==R)}}function d(f){const l=M.aq.isFile(f)?(0,
M.CD)(()=>(0,M.H6)(f,1e3)):void 0;return l?.includes(`name="${p.H3}split"`)??false}async function c(f,l){if(!d(f)||!l&&(0,$.nM)(f))return void 0;const T=await _(f);if(T instanceof O.HR)return void 0;const C=(0,
P.U)(f,{...T,errors:[...T.errors,R]});const K="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return C&&new O.g7([(0,v.z3)(C.code,C.message,{hint:K})])}}),
4173:(function(S,A,s){s.d(A,{Jj:function(){return U},QN:function(){return C},b$:function(){return K},q0:function(){return u},wm:function(){return j}});var v=s(3024);var O=s.n(v);var M=s(6760);var E=s.
n(M);var P=s(968);var p=s(7862);var $=s(2869);var R=s(3342);var _=s(4857);var d=s(3589);var c=s(1650);const f={bytes:1024*1024,files:2e3};const l={commit:"",changes:"",files:"",diagnostics:[]};function T(n,i){
const r=i.map(t=>{const e=E().resolve(n,t);const o=c.aq.isFile(e)?(0,c.CD)(()=>O().statSync(e)):void 0;if(!o)return"";const a=o.size<=f.bytes&&i.length<=f.files;const m=a?(0,c.CD)(()=>O().readFileSync(
e)):void 0;return`${t} ${m?(0,d.o)(m,16):`${o.size} ${o.mtimeMs}`}
`});return(0,d.o)(r.join(""),16)}function C(n){return(0,$.$e)("bad-report",n.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function K(n,i){
const r=a=>({...l,diagnostics:[C(a)]});const t=await(0,_.D3)(n);if(t instanceof R.HR)return r(t);if(t==="")return l;const e=i.map(a=>E().relative(n,a)).filter(a=>a&&!(0,c.dr)(a));const o=await(0,_.fS)(
n,e);if(o instanceof R.HR)return r(o);return{commit:t,changes:o.diff.length>0?(0,d.o)(o.diff,16):"",files:T(n,o.untracked),diagnostics:[]}}function I({tests:n},i){const r=n.flatMap(({command:t=[],properties:{
WORKING_DIRECTORY:e=""}})=>t.filter(o=>!o.startsWith("-")).map(o=>E().resolve(i,e,o)));return T(i,(0,P.Am)(r).sort())}function U({commit:n,changes:i,files:r},t,e,{forTests:o,filterText:a},m){const h=[
...(0,p.x)(t,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([g])=>g!=="SITE");return{commit:n,changes:i,files:n?r:I(e,t),configuration:e.configuration,options:(0,d.o)(JSON.stringify([h,o,m]),16),filters:a}}
function j(n,i){const r=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",i.commit?"was made with other untracked files":"was made with other test programs"]];return r.find(([t])=>n[t]!==i[t])?.[1]}function u({commit:n,
changes:i,configuration:r,options:t,filters:e}){const o=t?"no filter":"filters that were not recorded";return[(n?`commit ${n.slice(0,12)}`:"an unknown commit")+(i&&" with uncommitted changes"),...r?[`\
configuration ${r}`]:[],e?`the tests that ${e} selects`:o].join(", ")}}),4884:(function(S,A,s){s.d(A,{KY:function(){return $},bk:function(){return _},us:function(){return p}});var v=s(8522);var O=s.n(
v);var M=s(5324);var E=s(3589);const P=256*1024*1024;function p(d){return(0,E.o)(JSON.stringify(d),16)}function $(d){return(0,v.deflateRawSync)(JSON.stringify(d)).toString("base64")}function R(d){try{
const c=(0,v.inflateRawSync)(Buffer.from(d,"base64"),{maxOutputLength:P});return new Map(JSON.parse(c.toString()))}catch{return void 0}}function _(d,c){const[f,l]=[R(d.packedSplit),R(c.packedSplit)];if(!f||
!l)return"";const T=[...f.keys(),...l.keys()].find(I=>f.has(I)!==l.has(I));if(T!==void 0){const[I,U]=f.has(T)?[d,c]:[c,d];return`${I.file} knows the test ${(0,M.TL)(T)}, and ${U.file} does not.`}const[
C,K]=[...f].find(([I,U])=>l.get(I)!==U)??[];return C===void 0?"":`${d.file} has the test ${(0,M.TL)(C)} in shard ${String(K)}, and ${c.file} has it in shard ${String(l.get(C))}.`}}),4857:(function(S,A,s){
s.d(A,{D3:function(){return p},fS:function(){return $}});var v=s(3342);var O=s(1650);var M=s(9784);var E=s(8902);async function P(_,d){const c=await(0,M.e)("git",[...(0,E.Bt)(_),...d],{cwd:_});const f=c.
status===1&&c.stderr==="";return c.status===0||f?c.stdout:(0,M.g)("git",c)}async function p(_){if(!(0,E.VI)(_))return"";const d=await P(_,["rev-parse","--verify","--quiet","HEAD"]);return d instanceof
v.HR?d:d.toString().trim()}async function $(_,d){const c=["--",".",...d.map(T=>`:(exclude,literal)${(0,O.sq)(T)}`)];const[f,l]=await Promise.all([P(_,["diff-index","--patch","--full-index","--submodul\
e=diff","HEAD",...c]),P(_,["ls-files","--others","--exclude-standard","-z",...c])]);if(f instanceof v.HR)return f;if(l instanceof v.HR)return l;return{diff:f,untracked:l.toString().split("\0").filter(
Boolean)}}async function R(_){const d=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",d,{cwd:_,variables:process.env})).status===1}}),9784:(function(S,A,s){s.d(A,{e:function(){return E},
g:function(){return M}});var v=s(2697);var O=s(3342);function M(P,{stderr:p}){return new O.HR(p.trim().split("\n",1).join("").replace(/\.$/,"")||`${P} failed`)}async function E(P,p,{cwd:$,variables:R=process.
env,input:_}={}){const d=[];const c=[];try{const f=await(0,v.m)(`"${P}"`,[...p],{cwd:$,env:R,input:_===void 0?void 0:Buffer.from(_),silent:true,ignoreReturnCode:true,listeners:{stdout:l=>d.push(l),stderr:l=>c.
push(l)}});return{status:f,stdout:Buffer.concat(d),stderr:Buffer.concat(c).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${P} cannot be started`}}}})};;
