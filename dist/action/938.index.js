"use strict";exports.id=938;exports.ids=[938];exports.modules={7862:(function(j,L,t){t.d(L,{x:function(){return l}});var K=t(6760);var h=t.n(K);var M=t(1650);function l(A,O=/./){const D=M.aq.read(h().join(A,"CMake\
Cache.txt"))??"";const C=[...D.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(C.flatMap(([,P="",u="",c=""])=>O.test(u)?[[P,c]]:[]))}}),8938:(function(j,L,t){t.d(L,{mergeReports:function(){
return d}});var K=t(6760);var h=t.n(K);var M=t(968);var l=t(2869);var A=t(3342);var O=t(5324);var D=t(8850);var C=t(5828);var P=t(8758);var u=t(4254);var c=t(3840);var $=t(4173);var v=t(3866);var B=t(
4857);async function m(_,s){const o=await(0,B.D3)(_);if(o instanceof A.HR)return[(0,$.QN)(o)];const r=s.filter(({provenance:e})=>o&&![o,""].includes(e.commit));if(r.length===0)return[];const n=r.map(({
file:e,provenance:a})=>`${e} is of ${a.commit.slice(0,12)}`);const i=`This checkout is at commit ${o.slice(0,12)}, but ${(0,O.KE)(n,5)}.`;return[(0,l.z3)("bad-report",i,{hint:"Run the tests again, or \
check out the commit that was tested."})]}function T(_){const s=Math.max(..._.map(({seconds:r})=>r));const o=(0,P.B)(_);return[...(0,M.Am)(_.map(({provenance:r})=>`Tested: ${(0,$.q0)(r)}.`)),`The long\
est shard took ${(0,O.p0)(s)}.${o>0?` GPU time used: ${(0,O.p0)(o)}.`:""}`]}function I(_,{reports:s,results:o},r){return{..._,packedSplit:"",shard:{index:1,count:1},isMerged:true,gpus:Math.max(...s.map(
({gpus:n})=>n)),mostGpus:Math.max(...s.map(({mostGpus:n})=>n)),seconds:s.reduce((n,{seconds:i})=>n+i,0),errors:r.filter(({severity:n})=>n==="error").map(({message:n})=>n),warnings:r.filter(({severity:n})=>n===
"warning"),results:o}}async function f(_){if(!_)return[];const s=await(0,c.AB)(_);return s instanceof A.HR?[]:(await(0,c.ne)(_,!s.isMerged))?.findings??[]}async function d({root:_,cwd:s,settings:o}){const r=o["\
junit-file"]&&h().resolve(s,o["junit-file"]);const n=async S=>({report:(0,D.EI)({diagnostics:[...S,...await f(r)]})});let i=o.reports;if(i.length===0){const S=await(0,v.w)(s,o);if(S instanceof A.HR)return n(
S.findings);i=[h().relative(s,h().join(S.folder,"junit"))]}const e=await(0,P.S)(s,i,r);const{reports:a,results:E}=e;const[g]=a;if(!g)return n(e.diagnostics);const p=[...e.diagnostics,...await m(_,a)];
const R=(0,D.kg)([(0,C.Lc)(`Tests of ${(0,O.hS)(a.length,"shard")}`,E),(0,D.EI)({diagnostics:p,notes:T(a)})]);if(!r)return{report:R};const U=(0,u.U)(r,I(g,e,p));return U?{report:(0,D.kg)([R,(0,D.EI)({
diagnostics:[U]})])}:{report:(0,D.kg)([R,(0,D.EI)({notes:[`JUnit report: ${r}`]})]),junitFile:r}}}),5828:(function(j,L,t){t.d(L,{Lc:function(){return I},VC:function(){return B},sv:function(){return T}});
var K=t(968);var h=t(8406);var M=t(2869);var l=t(5324);var A=t(8850);const O=10;const D=3;const C=500;function P(f,d){return f.filter(_=>_.outcome===d)}function u({name:f,reason:d,output:_,place:s,command:o,
failedAttempts:r}){const n=r.length>0?` ${r.length+1} times`:"";const i=`${(0,l.ml)(f,C)} failed${n}: ${d.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",i,{...s,test:f,output:(0,h.pJ)(_),command:o})}
function c(f){return[...(0,K.$z)(f,d=>d.cause??d).values()].flatMap(d=>{const[_,...s]=d;if(!_||d.length<D)return d.map(u);const o=(0,l.KE)(s.map(({name:r})=>(0,l.ml)(r,C)),5);return{...u(_),hint:`${s.
length} more tests failed in the same way: ${o}.`}})}function $({name:f,place:d,failedAttempts:_}){const{reason:s="",output:o=""}=_[0]??{};const r=`${f} passed only at attempt ${_.length+1}. At first \
it failed: ${s}.`;return(0,M.$e)("test-flaky",r,{...d,test:f,output:(0,h.pJ)(o)})}function v(f){if(f.length===0)return[];const d=f.toSorted((s,o)=>o.seconds-s.seconds);const _=(0,l.KE)(d.map(({name:s,
reason:o})=>`${s} (${o})`));return[(0,M.z3)("tests-lost",`There is no result for ${(0,l.hS)(f.length,"test")}: ${_}.`)]}const B="Skipped tests";function m(f){const d=(o,r)=>({title:o,columns:["Test","\
Why"],rows:P(f,r).map(({name:n,reason:i})=>[n,i])});const _=f.filter(h.s8).map(({name:o,failedAttempts:r})=>[o,String(r.length+1)]);const s=f.filter(({outcome:o,seconds:r})=>o!=="skipped"&&r>0).sort((o,r)=>r.
seconds-o.seconds).slice(0,O).map(({name:o,seconds:r})=>[o,r.toFixed(2)]);return[d("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:_},{title:"Slowest tests",columns:["Te\
st","Seconds"],rows:s},d(B,"skipped")].filter(({rows:o})=>o.length>0)}function T(f){const d=s=>P(f,s).length;const _=f.filter(h.s8).length;return[`${d("passed")} passed${_>0?` (${_} of them flaky)`:""}`,
`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a result`]:[]].join(", ")}function I(f,d){return(0,A.EI)({diagnostics:[...v(P(d,"lost")),...c(P(d,"failed")),...d.
filter(h.s8).map($)],notes:[`${f}: ${T(d)}.`],listings:m(d)})}}),8758:(function(j,L,t){t.d(L,{S:function(){return o},B:function(){return r}});var K=t(6760);var h=t.n(K);var M=t(968);var l=t(2869);var A=t(
3342);var O=t(5324);var D=t(5962);var C=t(8406);var P=t(4884);;const u={skipped:0,passed:1,flaky:2,lost:3,failed:4};function c(n){return n.reduce((i,e)=>Math.max(i,u[(0,C.s8)(e)?"flaky":e.outcome]),0)}
function $(n){const i=new Map;for(const{results:e}of n){for(const[a,E]of(0,C.$H)(e)){const g=i.get(a);if(!g||c(E)>c(g))i.set(a,E)}}return[...i.values()].flat()}function v(n,i,e){const a=[...(0,M.$z)(n,
e)];if(a.length<2)return void 0;const E=a.map(([p,[R]])=>`${R?.file??""} ${p}`);const g=`The reports come from ${a.length} different ${i}, so they are not of one run: ${(0,O.KE)(E,5)}.`;return(0,l.z3)(
"tests-lost",g)}function B(n){const i=n.filter(({provenance:e})=>e.commit);return v(i,"commits",({provenance:e})=>`is of ${e.commit.slice(0,12)}`)??v(i,"states of the sources",({provenance:{changes:e}})=>e?
`has the uncommitted changes ${e.slice(0,8)}`:"has no uncommitted changes")??v(n,"configurations",({provenance:e})=>`is of ${e.configuration||"none"}`)}function m(n){const i=[...(0,M.$z)(n,({split:R,shard:U})=>`${R}\
 ${U.count}`).values()];const[e,a]=i.map(([R])=>R);if(!e||!a)return void 0;const E=i.map(R=>`(${(0,O.KE)(R.map(({file:U})=>U),3)})`);const g=`The reports come from ${i.length} different splits, so som\
e tests may have run in no shard: ${(0,O.KE)(E,5)}. ${(0,P.bk)(e,a)}`;const p="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,
l.z3)("tests-lost",g.trimEnd(),{hint:p})}function T(n){const i=n[0]?.shard.count??0;const e=new Set(n.map(({shard:E})=>E.index));const a=Array.from({length:i},(E,g)=>g+1).filter(E=>!e.has(E));if(a.length===
0)return void 0;return(0,l.z3)("tests-lost",`The run has ${(0,O.hS)(i,"shard")}, but there is no report of shard ${(0,O.KE)(a.map(String))}.`)}function I(n,i){const e=Math.max(...n.map(g=>g.mostGpus));
const a=i.filter(({gpusNeeded:g=Infinity})=>g<=e).map(({name:g})=>g);if(a.length===0)return void 0;const E=`These tests were skipped on a runner with too few GPUs, although another shard's runner had \
enough: ${(0,O.KE)(a)}.`;return(0,l.z3)("tests-lost",E,{hint:"Run all shards on runners with equally many GPUs."})}function f(n,i){return B(n)??m(n)??T(n)??I(n,i)}var d=t(7162);;async function _(n,i,e){
const a=new Map;const E=[];for(const g of(0,M.Am)(i)){let p=false;for(const R of(await(0,d.I)(n,g)).filter(U=>U!==e)){const[U,S]=[h().relative(n,R),await(0,D.t)(R)];if(!(S instanceof A.HR)&&S.isMerged&&
R!==h().resolve(n,g)){continue}p=true;if(S instanceof A.HR)E.push((0,l.z3)("bad-report",S.about(U)));else a.set(R,{...S,file:U})}if(!p){E.push((0,l.z3)("tests-lost",`There is no JUnit report of a shar\
d at ${(0,O.TL)(g)}, so nothing shows that tests ran.`))}}return{reports:[...a.values()],problems:E}}function s(n){const i=n.flatMap(({shard:e,warnings:a})=>a.map(E=>({...E,shard:e})));return[...(0,M.
$z)(i,({message:e})=>e).values()].flatMap(([e,...a])=>{if(!e)return[];const E=(0,M.Am)([e,...a].map(({shard:p})=>p.index)).sort((p,R)=>p-R);const g=`${E.length>1?"Shards":"Shard"} ${(0,O.KE)(E.map(String),
8)}: `;return(0,l.$e)(e.code,(e.shard.count>1?g:"")+e.message)})}async function o(n,i,e){const{reports:a,problems:E}=await _(n,i,e);const g=$(a);const p=f(a,g);const R=a.flatMap(({file:U,errors:S})=>S.
map(W=>(0,l.z3)("bad-build",`${U}: ${W}`)));return{reports:a,results:g,diagnostics:[...E,...p?[p]:[],...R,...s(a)]}}function r(n){return n.reduce((i,{gpus:e,seconds:a})=>i+e*a,0)}}),4254:(function(j,L,t){
t.d(L,{U:function(){return _}});var K=t(3024);var h=t.n(K);var M=t(6760);var l=t.n(M);var A=t(2869);var O=t(3342);var D=t(5324);var C=t(1650);var P=t(2375);var u=t(8406);var c=t(6877);const $=32e3;const v=500;
function B(s,o){const r=s.filter(([,n])=>n!==void 0).map(([n,i])=>`${o}  <property${(0,c.$v)({name:P.H3+n,value:(0,D.ml)(String(i),$)})}/>
`);return r.length>0?`${o}<properties>
${r.join("")}${o}</properties>
`:""}const m=s=>`<system-out>${(0,c.X)(s)}</system-out>`;function T({outcome:s,reason:o,output:r}){const n=P.wK[s];if(!n)return[];const i=`<${n}${(0,c.$v)({message:o})}`;return[s==="skipped"?`${i}/>`:
`${i}>${(0,c.X)((0,u.pJ)(r))}</${n}>`]}function I(s){const{name:o,id:r,outcome:n,seconds:i,output:e,place:a,failedAttempts:E,cause:g,command:p,gpusNeeded:R}=s;const U=n==="passed"?"flakyFailure":"reru\
nFailure";const S=y=>`<${U}${(0,c.$v)({message:y.reason,time:y.seconds.toFixed(3)})}>${m(y.output)}</${U}>`;const W=[...T(s),...E.map(S),m(e)];const x=(0,c.$v)({name:(0,D.ml)(o,$),classname:r,time:Number(
i.toFixed(3)),file:a?.file,line:a?.line});const w=p&&p.length<=$?p:void 0;const z=B([["cause",g],["command",w],["gpus-needed",R]],"    ");return`  <testcase${x}>
${z}${W.map(y=>`    ${y}
`).join("")}  </testcase>
`}function f(s,o){const r=(0,c.$v)({name:`cmake-rig error ${o+1}`,classname:P.ZG,time:0});const n=(0,D.ml)(s,$);return`  <testcase${r}>
    <error${(0,c.$v)({message:n})}/>
  </testcase>
`}function d(s){const{provenance:o,shard:r,results:n,errors:i}=s;const e=p=>n.filter(R=>R.outcome===p).length;const a=(0,c.$v)({name:(0,P.Az)(r),tests:n.length+i.length,failures:e("failed"),errors:e("\
lost")+i.length,skipped:e("skipped"),time:n.reduce((p,R)=>p+R.seconds,0).toFixed(3)});const E=s.packedSplit.match(new RegExp(`.{1,${$}}`,"g"))??[];const g=[["split",s.split],...Object.entries(o),["sha\
rd",r.index],["shards",r.count],["merged",s.isMerged?"true":void 0],["tests",n.length],["gpus",s.gpus],["most-gpus",s.mostGpus],["seconds",s.seconds.toFixed(3)],...i.map(p=>["error",p]),...s.warnings.
map(({code:p,message:R})=>["warning",`${p}: ${R}`]),...E.map(p=>["packed-split",p])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${a}>
${B(g,"  ")}`}function _(s,o){const r=(0,C.z3)(()=>{h().mkdirSync(l().dirname(s),{recursive:true});h().writeFileSync(s,d(o));for(let n=0;n<o.results.length;n+=v){h().appendFileSync(s,o.results.slice(n,
n+v).map(I).join(""))}h().appendFileSync(s,`${o.errors.map(f).join("")}</testsuite>
`)});return r instanceof O.HR?(0,A.z3)("write-failed",r.about("junit-file")):void 0}}),3840:(function(j,L,t){t.d(L,{AB:function(){return u},ne:function(){return B},vq:function(){return c}});var K=t(3024);
var h=t.n(K);var M=t(2869);var l=t(3342);var A=t(1650);var O=t(5962);var D=t(4254);var C=t(2375);const P="This report is out of date. A later run began, and did not get as far as its own report.";async function u(m){
if(!A.aq.isFile(m))return new l.HR("there is no such file");const T=await(0,O.t)(m);if(T instanceof l.HR)return T;return{...T,errors:T.errors.filter(I=>I!==P)}}function c(m){const T=A.aq.isFile(m)?(0,
A.CD)(()=>$(m)):void 0;return T?.includes(`name="${C.H3}split"`)??false}function $(m){const[T,I]=[h().openSync(m,"r"),Buffer.alloc(1e3)];const f=h().readSync(T,I);h().closeSync(T);return I.toString("u\
tf8",0,f)}function v(m){const T=(0,A.z3)(()=>{h().unlinkSync(m)});return!(T instanceof l.HR)}async function B(m,T){if(!c(m)||!T&&v(m))return void 0;const I=await u(m);if(I instanceof l.HR)return void 0;
const f=(0,D.U)(m,{...I,errors:[...I.errors,P]});const d="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return f&&new l.g7([(0,M.z3)(f.code,f.message,{hint:d})])}}),
4173:(function(j,L,t){t.d(L,{Jj:function(){return f},QN:function(){return m},b$:function(){return T},q0:function(){return _},wm:function(){return d}});var K=t(3024);var h=t.n(K);var M=t(6760);var l=t.
n(M);var A=t(968);var O=t(7862);var D=t(2869);var C=t(3342);var P=t(4857);var u=t(3589);var c=t(1650);const $={bytes:1024*1024,files:2e3};const v={commit:"",changes:"",files:"",diagnostics:[]};function B(s,o){
const r=o.map(n=>{const i=l().resolve(s,n);const e=c.aq.isFile(i)?(0,c.CD)(()=>h().statSync(i)):void 0;if(!e)return"";const a=e.size<=$.bytes&&o.length<=$.files;const E=a?(0,c.CD)(()=>h().readFileSync(
i)):void 0;return`${n} ${E?(0,u.o)(E,16):`${e.size} ${e.mtimeMs}`}
`});return(0,u.o)(r.join(""),16)}function m(s){return(0,D.$e)("bad-report",s.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function T(s,o){
const r=a=>({...v,diagnostics:[m(a)]});const n=await(0,P.D3)(s);if(n instanceof C.HR)return r(n);if(n==="")return v;const i=o.map(a=>l().relative(s,a)).filter(a=>a&&!(0,c.dr)(a));const e=await(0,P.fS)(
s,i);if(e instanceof C.HR)return r(e);return{commit:n,changes:e.diff.length>0?(0,u.o)(e.diff,16):"",files:B(s,e.untracked),diagnostics:[]}}function I({tests:s},o){const r=s.flatMap(({command:n=[],properties:{
WORKING_DIRECTORY:i=""}})=>n.filter(e=>!e.startsWith("-")).map(e=>l().resolve(o,i,e)));return B(o,(0,A.Am)(r).sort())}function f({commit:s,changes:o,files:r},n,i,{forTests:e,filterText:a},E){const g=[
...(0,O.x)(n,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([p])=>p!=="SITE");return{commit:s,changes:o,files:s?r:I(i,n),configuration:i.configuration,options:(0,u.o)(JSON.stringify([g,e,E]),16),filters:a}}
function d(s,o){const r=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",o.commit?"was made with other untracked files":"was made with other test programs"]];return r.find(([n])=>s[n]!==o[n])?.[1]}function _({commit:s,
changes:o,configuration:r,options:n,filters:i}){const e=n?"no filter":"filters that were not recorded";return[(s?`commit ${s.slice(0,12)}`:"an unknown commit")+(o&&" with uncommitted changes"),...r?[`\
configuration ${r}`]:[],i?`the tests that ${i} selects`:e].join(", ")}}),4884:(function(j,L,t){t.d(L,{KY:function(){return D},bk:function(){return P},us:function(){return O}});var K=t(8522);var h=t.n(
K);var M=t(5324);var l=t(3589);const A=256*1024*1024;function O(u){return(0,l.o)(JSON.stringify(u),16)}function D(u){return(0,K.deflateRawSync)(JSON.stringify(u)).toString("base64")}function C(u){try{
const c=(0,K.inflateRawSync)(Buffer.from(u,"base64"),{maxOutputLength:A});return new Map(JSON.parse(c.toString()))}catch{return void 0}}function P(u,c){const[$,v]=[C(u.packedSplit),C(c.packedSplit)];if(!$||
!v)return"";const B=[...$.keys(),...v.keys()].find(I=>$.has(I)!==v.has(I));if(B!==void 0){const[I,f]=$.has(B)?[u,c]:[c,u];return`${I.file} knows the test ${(0,M.TL)(B)}, and ${f.file} does not.`}const[
m,T]=[...$].find(([I,f])=>v.get(I)!==f)??[];return m===void 0?"":`${u.file} has the test ${(0,M.TL)(m)} in shard ${String(T)}, and ${c.file} has it in shard ${String(v.get(m))}.`}}),4857:(function(j,L,t){
t.d(L,{D3:function(){return D},fS:function(){return C}});var K=t(6760);var h=t.n(K);var M=t(3342);var l=t(1650);var A=t(9784);async function O(u,c){const $=[`--git-dir=${h().join(u,".git")}`,`--work-t\
ree=${u}`];const{status:v,stdout:B,stderr:m}=await(0,A.e)("git",[...$,...c],{cwd:u});if(v===0||v===1&&m==="")return B;return new M.HR(m.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function D(u){
if(!l.aq.exists(h().join(u,".git")))return"";const c=await O(u,["rev-parse","--verify","--quiet","HEAD"]);return c instanceof M.HR?c:c.toString().trim()}async function C(u,c){const $=["--",".",...c.map(
m=>`:(exclude,literal)${(0,l.sq)(m)}`)];const[v,B]=await Promise.all([O(u,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...$]),O(u,["ls-files","--others","--exclude-standard","-z",...$])]);
if(v instanceof M.HR)return v;if(B instanceof M.HR)return B;return{diff:v,untracked:B.toString().split("\0").filter(Boolean)}}async function P(u){const c=["diff-index","--cached","--quiet","HEAD","--"];
return(await run("git",c,{cwd:u,variables:process.env})).status===1}}),9784:(function(j,L,t){t.d(L,{e:function(){return h}});var K=t(2697);async function h(M,l,{cwd:A,variables:O=process.env,input:D}={}){
const C=[];const P=[];try{const u=await(0,K.m)(`"${M}"`,[...l],{cwd:A,env:O,input:D===void 0?void 0:Buffer.from(D),silent:true,ignoreReturnCode:true,listeners:{stdout:c=>C.push(c),stderr:c=>P.push(c)}});
return{status:u,stdout:Buffer.concat(C),stderr:Buffer.concat(P).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${M} cannot be started`}}}})};;
