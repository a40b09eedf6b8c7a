"use strict";exports.id=369;exports.ids=[369];exports.modules={8369:(function(q,F,d){d.r(F);d.d(F,{runTest:function(){return zt}});var R=d(8655);var H=d(6760);var f=d.n(H);var p=d(3342);;const D=[[/^(?:-I|--tests-information|--rerun-failed|-U$|--union)/,
"it would override the choice of tests for the shard"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/,"it runs no tes\
ts"],[/^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,"cmake-rig drives the dashboard mode itself"]];const I=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
function M(n,o){for(const[e,s]of D){const r=n.find(a=>e.test(a));if(r)return new p.HR(`${r} cannot be used, as ${s}`)}const i=n.flatMap(e=>{const[,s="",r=""]=/^([^=]+)=(.*)$/.exec(e)??[];return I.test(
s)?[s,r]:e}).map((e,s,r)=>I.test(r[s-1]??"")?o(e):e);const t=i.indexOf("--output-junit");return{passed:t<0?i:i.toSpliced(t,2),hasParallel:i.some(e=>/^(?:-j|--parallel)/.test(e)),hasSpec:i.includes("--\
resource-spec-file"),junitFile:t<0?void 0:i[t+1]}}var P=d(2560);var N=d.n(P);;function U(n,o){const i=[];const t=[];const e=N().parser(true);e.onopentag=s=>{if(t.length===0&&s.name!==o)return;const r={
name:s.name,attributes:s.attributes,children:[],text:""};const a=t.at(-1)?.children??i;a.push(r);t.push(r)};e.onclosetag=()=>t.pop();e.ontext=e.oncdata=s=>{const r=t.at(-1);if(r)r.text+=s};e.onerror=s=>{
throw s};try{e.write(n).close();return i}catch(s){return new p.HR(`it is not XML (${s.message.split("\n",2).join(", ")})`)}}function h(n,o){return n?.children.find(i=>i.name===o)}function x(n){return n.
replace(/[&<>"]/g,o=>`&#${o.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}/gu,"\uFFFD")};const _=1e5;function tt({name:n,outcome:o,reason:i,seconds:t,output:e}){const s={passed:void 0,failed:"fa\
ilure",skipped:"skipped"}[o];return[`  <testcase name="${x(n)}" classname="${x(n)}" time="${t}">`,...s?[`    <${s} message="${x(i)}"/>`]:[],`    <system-out>${x(e.slice(-_))}</system-out>`,"  </testca\
se>\n"].join("\n")}function et(n,o){const i=s=>o.filter(r=>r.outcome===s).length;const t=o.reduce((s,r)=>s+r.seconds,0).toFixed(3);const e=`tests="${o.length}" failures="${i("failed")}" skipped="${i("\
skipped")}" time="${t}"`;return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="${x(n)}" ${e}>
${o.map(tt).join("")}</testsuite>
`}function st(n){const o=U(n,"testcase");if(o instanceof p.HR)return o;return o.flatMap(i=>{const{name:t,time:e,status:s}=i.attributes;const r=!h(i,"skipped")&&s!=="disabled"&&s!=="notrun";return t&&r&&
Number.isFinite(Number(e))?[[t,Number(e)]]:[]})}var $=d(2869);var E=d(5324);var C=d(968);;function B(n,{hasSpec:o}){const i=n.some(({gpus:t,isDisabled:e})=>t>0&&!e);return i&&!o&&!n.some(({hasOwnResources:t})=>t)}
function nt(n,{gpus:o,specFile:i},t,e){if(!B(n,t)){return{args:t.hasParallel?[]:["-j","1"],properties:[],mostGpus:Infinity}}const s=r=>{if(r.gpus===0)return t.hasParallel?{}:{RUN_SERIAL:"ON"};return{COST:e(
r)}};return{args:["--resource-spec-file",i,...t.hasParallel?[]:["-j",String(o)]],properties:n.flatMap(r=>{const a=s(r);return Object.keys(a).length>0?[[r.name,a]]:[]}),mostGpus:o}}function ot(n,o){const i=n.
filter(({gpus:r})=>r>o);const t=new Map(i.map(({name:r,gpus:a})=>[r,`needs ${(0,E.hS)(a,"GPU")}`]));const e=(0,C.$z)(n.flatMap(r=>r.requires.map(a=>({fixture:a,test:r}))),({fixture:r})=>r);const s=new Set(
i.flatMap(({provides:r})=>r));for(const r of s){for(const{test:a}of e.get(r)??[]){if(!t.has(a.name))t.set(a.name,`needs the fixture ${r}`);for(const c of a.provides)s.add(c)}}return t};const it=.01;function rt(n){
return n.toSorted((o,i)=>o-i)[n.length>>1]??1}function at(n,o){const i=n.some(({name:s})=>o.has(s));const t=s=>i?o.get(s.name):s.timeout;const e=rt(n.flatMap(s=>t(s)??[]));return s=>Math.max(it,t(s)??
e)}function ct(n){const o=new Map;const i=e=>{const s=[];for(let r=o.get(e);r!==void 0;r=o.get(e)){s.push(e);e=r}for(const r of s)o.set(r,e);return e};const t=new Set(n.map(({name:e})=>e));for(const{name:e,
depends:s,provides:r,requires:a}of n){const c=s.filter(l=>t.has(l)).map(l=>`test ${l}`);for(const l of[...c,...[...r,...a].map(u=>`fixture ${u}`)]){const[u,g]=[i(`test ${e}`),i(l)];if(u!==g)o.set(u,g)}}
return({name:e})=>i(`test ${e}`)}function ut(n,o,i,t){const e=[...(0,C.$z)(n,t).values()].map(r=>({members:r,weight:r.reduce((a,c)=>a+i(c),0)})).sort((r,a)=>a.weight-r.weight);const s=Array.from({length:o},
()=>({sets:[],weight:0}));for(const{members:r,weight:a}of e){const c=s.reduce((l,u)=>u.weight<l.weight?u:l);c.sets.push(r);c.weight+=a}return s.map(r=>r.sets.flat())};function lt({status:n,signal:o,startError:i,
stderr:t},e,s){if(e.some(({outcome:c})=>c==="failed"))return[];const r=n!==void 0&&(n===0||e.every(({outcome:c})=>c==="skipped"));if(r&&e.length>=s)return[];const a=n===void 0?o??i??t:`status ${n}`;return[
(0,$.z3)("bad-build",`ctest ended with ${a}, after ${e.length} of ${(0,E.hS)(s,"test")}.`)]}async function dt({stage:n,user:o,selected:i,complete:t},e,s,r,a){const[c,l]=[at(i,s),ct(t)];const u=new Set(
ut(i,e.count,c,l)[e.index-1]);const g=new Set([...u].map(l));const S=t.filter(T=>g.has(l(T)));const v=nt(S,r,o,c);const w=ot(S,v.mostGpus);const b=[...w].map(([T,j])=>({name:T,outcome:"skipped",reason:j,
seconds:0,output:""}));const L=(0,E.KE)(b.map(({name:T,reason:j})=>`${T} (${j})`),100);const y=L?[(0,$.$e)("test-skipped",`This runner has ${(0,E.hS)(r.gpus,"GPU")}. Skipped: ${L}.`)]:[];for(const T of u)
if(w.has(T.name))u.delete(T);if(u.size===0)return{results:b,diagnostics:y};const k=i.flatMap((T,j)=>u.has(T)?j+1:[]);const O=await n.run(k,v.properties,[...v.args,...o.passed],a);const Y=O.results instanceof
p.HR?[]:O.results;return{results:[...Y,...b],diagnostics:[...y,...lt(O.ending,Y,u.size)]}}var m=d(1650);var V=d(6906);var A=d(4923);var ft=d(3059);var pt=d(164);var mt=d(9784);;function ht({backtraceGraph:n},o){
const i=[];for(let t=n?.nodes[o??-1];t;t=n?.nodes[t.parent??-1]){i.push({file:n?.files[t.file]??"",line:t.line})}return i}function gt(n){let o;try{o=JSON.parse(n.slice(Math.max(0,n.search(/^\{/m))))}catch{
return new p.HR("ctest did not list the tests as JSON")}return(o.tests??[]).map(({name:i,backtrace:t,properties:e=[]})=>{const s=new Map(e.map(u=>[u.name,u.value]));const r=u=>s.get(u)??[];const a=s.get(
"RESOURCE_GROUPS")??[];const c=a.flatMap(({requirements:u})=>u);const l=c.filter(u=>u[".type"]==="gpus"&&u.slots===1).length;return{name:i,timeout:Number(s.get("TIMEOUT"))||void 0,gpus:l,isDisabled:s.
get("DISABLED")===true,hasOwnResources:l<c.length||s.has("GENERATED_RESOURCE_SPEC_FILE"),depends:r("DEPENDS"),provides:[...r("FIXTURES_SETUP"),...r("FIXTURES_CLEANUP")],requires:r("FIXTURES_REQUIRED"),
directory:s.get("WORKING_DIRECTORY"),backtrace:ht(o,t)}})};function $t(n){const o=h(n,"Results");const i=c=>h(o?.children.find(({attributes:l})=>l.name===c),"Value")?.text??"";const[t,e,s]=[n.attributes.
Status,i("Completion Status"),i("Exit Code")];const r=t==="notrun"&&/^(?:Disabled|SKIP_)/.test(e);const a=i("Fail Reason")||(s==="Failed"?`exit status ${i("Exit Value")}`:s);return{name:h(n,"Name")?.text??
"",directory:h(n,"Path")?.text,outcome:t==="passed"?"passed":r?"skipped":"failed",reason:t==="passed"?"":a||e,seconds:Number(i("Execution Time")),output:h(h(o,"Measurement"),"Value")?.text??""}}function Tt(n){
const o=U(n,"Test");return o instanceof p.HR?o:o.filter(({attributes:i})=>i.Status).map($t)}function St(n){const o=n.slice(-6e3).replace(/\[NON-XML-CHAR-0x1B\]\[[\d;]*m/g,"").trimEnd();return o.slice(
-3e3).split("\n").slice(-40).join("\n")};const W="selection.txt";const Et=4*1024*1024;const vt=["-T","Test","--no-compress-output","--output-on-failure","--test-output-size-failed",String(Et),"--test-\
output-truncation","head"];const K=n=>(0,A.ce)((0,m.sq)(n));class Rt{ctest;build;folder;variables;constructor(o,i,t,e){this.ctest=o;this.build=i;this.folder=t;this.variables=e}prepare(){const o=t=>f().
join(this.build,t);const i=m.aq.read(o("CTestConfiguration.ini"))??m.aq.read(o("DartConfiguration.tcl"))??"";return(0,m.z3)(()=>{(0,R.v$)(this.folder);(0,R.hV)(this.folder,{"CTestTestfile.cmake":this.
testFile([]),"CTestCustom.cmake":this.customFile(t=>`unset(${t})`),"DartConfiguration.tcl":`${i}
BuildDirectory: ${(0,m.sq)(this.folder)}
`});return void 0})}async list(o){const i={cwd:this.folder,variables:this.variables};const{status:t,stdout:e,stderr:s}=await(0,mt.e)(this.ctest,["--show-only=json-v1",...o],i);const r=s.trim().replace(
/\s+/g," ").replace(/\.$/,"");return t===0?gt(e.toString()):new p.HR(`ctest cannot list the tests: ${r}`)}async run(o,i,t,e){const s=(0,m.z3)(()=>{const u=f().join(f().dirname(this.ctest),"cmake");const g=(0,
m.sq)(`"${u}" -E chdir "${this.build}" `);const S=`0,0,0,${o.join(",")}
`;(0,R.hV)(this.folder,{"CTestTestfile.cmake":this.testFile(i),[W]:S,"CTestCustom.cmake":this.customFile(v=>`list(TRANSFORM ${v} PREPEND ${(0,A.ce)(g)})`)})});if(s instanceof p.HR)return{ending:(0,ft.
M)(s.reason),results:s};const r=[...vt,"-I",f().join(this.folder,W),...t];const a=await(0,pt.I)(this.ctest,r,{cwd:this.folder,variables:this.variables,onOutput:e});const[c=""]=(m.aq.read(f().join(this.
folder,"Testing","TAG"))??"").split(/\r?\n/);const l=m.aq.read(f().join(this.folder,"Testing",c,"Test.xml"));return{ending:a,results:l===void 0?new p.HR("ctest wrote no results"):Tt(l)}}customFile(o){
const i=`include(${K(f().join(this.build,"CTestCustom.cmake"))} OPTIONAL)`;return[i,...["CTEST_CUSTOM_PRE_TEST","CTEST_CUSTOM_POST_TEST"].map(o),""].join("\n")}testFile(o){const i=o.map(([t,e])=>{const s=Object.
entries(e).map(([r,a])=>`${r} "${a}"`);return`set_tests_properties(${(0,A.ce)(t)} PROPERTIES ${s.join(" ")})
`});return`subdirs(${K(this.build)})
${i.join("")}`}};async function wt(n,o,i,t){if(!m.aq.isFolder(n)){return new p.HR("the folder does not exist. Configure and build first")}if(!m.aq.isFile(f().join(n,"CTestTestfile.cmake"))){return new p.
HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}const e=(0,V.K7)({...(0,V.g8)(n),variables:t},"ctest");if(!e)return new p.HR("ctest is not on PATH. Install C\
Make 3.20 or later");const s=new Rt(e,n,f().join(n,"Testing","cmake-rig",o),t);const r=s.prepare();if(r)return r;const a=await s.list(i.passed);if(a instanceof p.HR)return a;const c=a.some(({requires:u})=>u.
length>0);const l=c?await s.list([...i.passed,"-FA",".*"]):a;if(l instanceof p.HR)return l;if(l.length>0)return{stage:s,user:i,selected:l,complete:a};return new p.HR(`it has no tests${i.passed.length>
0?" that ctest-args selects":""}`)}var X=d(3382);;function xt(n,o){const i=f().resolve(n,o);if(m.aq.isFile(i))return[i];const t={absolute:true,dot:true,expandDirectories:false};const e=m.aq.isFolder(i)?
(0,X.AZ)("**/*.xml",{...t,cwd:i}):(0,X.AZ)((0,m.sq)(o),{...t,cwd:n});return e.map(s=>f().normalize(s)).sort()}function J(n){return f().join(f().dirname(n),f().basename(n).replace(/(?<!-of-|\d)\d+/g,"#"))}
function Ct(n,o,i){const t=new Map;const e=[];for(const s of o){const r=xt(n,s);const a=r.filter(c=>i===void 0||J(c)!==J(i));if(r.length===0){e.push((0,$.lm)("bad-timings",`timings: ${(0,E.TL)(s)} nam\
es no file, as is usual on a first run.`))}else if(a.length<r.length){const c=`timings: ${(0,E.TL)(s)} has reports that the shards of this run overwrite, so those are left out.`;e.push((0,$.$e)("bad-t\
imings",c,{hint:"Copy them to another folder first."}))}for(const c of a){const l=st(m.aq.read(c)??"");if(l instanceof p.HR){e.push((0,$.$e)("bad-timings",l.about(`timings: ${c} is left out`)))}else{for(const[
u,g]of l){t.set(u,Math.max(g,t.get(u)??0))}}}}return{timings:t,diagnostics:e}}var bt=d(8532);var G=d(8850);;const Ot=10;function jt({name:n,reason:o,output:i},t){return(0,$.z3)("test-failed",`${n} fai\
led: ${o.replace(/\.$/,"")}.`,{...t,test:n,output:St(i)})}function Ft(n){const o=(t,e)=>({title:t,columns:["Test","Why"],rows:n.filter(s=>s.outcome===e).map(({name:s,reason:r})=>[s,r])});const i=n.filter(
({outcome:t})=>t!=="skipped").sort((t,e)=>e.seconds-t.seconds).slice(0,Ot);return[o("Failed tests","failed"),o("Skipped tests","skipped"),{title:"Slowest tests",columns:["Test","Seconds"],rows:i.map(({
name:t,seconds:e})=>[t,e.toFixed(2)])}].filter(({rows:t})=>t.length>0)}function It(n){return["passed","failed","skipped"].map(o=>`${n.filter(i=>i.outcome===o).length} ${o}`).join(", ")}var Z=d(2172);var Mt=d(
4768);var Pt=d(7033);var Nt=d(2492);;function Ut(n){const o=(0,C.RZ)(()=>{const i=new Nt.c(n);const t=(0,Pt.$P)(n.tree).tables.flatMap(e=>i.get(e)??[]);return(0,C.$z)(t.flatMap(e=>e.tests.map(s=>({table:e,
test:s}))),({test:e})=>e.name)});return({name:i,backtrace:t})=>{const e=t.map(({file:a,line:c})=>({file:(0,Mt.tc)(n,a),line:c})).filter(({file:a,line:c})=>c!==void 0&&!a.startsWith(".."));const s=o().
get(i)??[];const r=s.find(({table:a})=>e.length===0||e.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):e[0]}};function z(n){return{report:(0,G.EI)({diagnostics:[n]})}}function Lt({
environment:n}){const o=(0,Z.j)(n);const i=n.target.gpus.map(({uuid:e=""})=>e);const t=o.CUDA_VISIBLE_DEVICES===void 0&&i.some(e=>e.startsWith("MIG-"));return t?{...o,CUDA_VISIBLE_DEVICES:i.join(",")}:
o}function yt({complete:n}){const o=(0,E.KE)(n.filter(({gpus:t})=>t>0).map(({name:t})=>t),5);const i="Run on a machine that has one, or leave those tests out with ctest-args or their arch.";return(0,$.
z3)("too-few-gpus",`No GPU is visible, but these tests need one: ${o}.`,{hint:i})}function Ht(n,{complete:o},i){const t=Ut(n);const e=(0,C.$z)(o,({name:s})=>s);return i.filter(({outcome:s})=>s==="fail\
ed").map(s=>{const r=e.get(s.name)??[];const a=r.find(({directory:c})=>c===s.directory)??r[0];return jt(s,a&&t(a))})}function Dt(n,o){const i=(0,m.z3)(()=>{(0,R.hV)(f().dirname(n),{[f().basename(n)]:o})});
return i instanceof p.HR?[(0,$.z3)("write-failed",i.about("junit-file"))]:[]}async function At(n,o,i){const{cwd:t,settings:e}=n;const{shard:s,"build-dir":r}=e;const a=f().resolve(t,r);const c=`shard-${s.
index}-of-${s.count}`;const l=M(e["ctest-args"],O=>f().resolve(a,O));if(l instanceof p.HR)return z((0,$.z3)("bad-usage",l.about("ctest-args")));const u=await wt(a,c,l,Lt(o));if(u instanceof p.HR){return z(
(0,$.z3)("bad-build",u.about(`build-dir ${(0,E.TL)(r)}`)))}const g={gpus:o.environment.target.gpus.length,specFile:f().join(o.folder,bt.$7)};if(g.gpus===0&&B(u.complete,l))return z(yt(u));const S=f().
resolve(t,e["junit-file"]??l.junitFile??f().join(a,"junit",`${c}.xml`));const v=Ct(t,e.timings,s.count>1?S:void 0);const{results:w,...b}=await dt(u,s,v.timings,g,i);const L=[...v.diagnostics,...b.diagnostics,
...Ht(n,u,w),...Dt(S,et(c,w))];const y=s.count>1?`Shard ${s.index} of ${s.count}`:"Tests";const k=[`${y}: ${It(w)}.`,`JUnit report: ${S}`];return{report:(0,G.EI)({diagnostics:L,notes:k,listings:Ft(w)}),
junitFile:S}}async function Gt(n,{listsEnvironment:o,onOutput:i}){const t=await(0,Z.z)(n);if(!t.ready)return t;const{report:e,junitFile:s}=await At(n,t.ready,i);const r=o?t.report.listings:[];return{...t,
report:(0,G.kg)([e,{...t.report,listings:r}]),junitFile:s}}var Q=d(692);;async function zt(n,o){const i=o.format==="json"?process.stderr:process.stdout;const{report:t,ready:e}=await Gt(n,{listsEnvironment:o.
verbose,onOutput:s=>{(0,Q.M9)(i,s)}});if(e)(0,R.v$)(e.folder);return(0,Q.Y_)(t,o)}}),9784:(function(q,F,d){d.d(F,{e:function(){return H}});var R=d(1260);async function H(f,p,{cwd:D,variables:I=process.
env,input:M}={}){const P=[];const N=[];try{const U=await(0,R.m)(`"${f}"`,[...p],{cwd:D,env:I,input:M===void 0?void 0:Buffer.from(M),silent:true,ignoreReturnCode:true,listeners:{stdout:h=>P.push(h),stderr:h=>N.
push(h)}});return{status:U,stdout:Buffer.concat(P),stderr:Buffer.concat(N).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${f} cannot be started`}}}})};;
