"use strict";exports.id=208;exports.ids=[208];exports.modules={6208:(function(_,G,d){d.d(G,{prepareAndTest:function(){return kt}});var L=d(6760);var f=d.n(L);var p=d(3342);;const y=[[/^(?:-I|--tests-information|--rerun-failed|-U$|--union)/,
"it would override the choice of tests for the shard"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/,"it runs no tes\
ts"],[/^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,"cmake-rig drives the dashboard mode itself"]];const j=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
function H(n,i){for(const[e,s]of y){const r=n.find(a=>e.test(a));if(r)return new p.HR(`${r} cannot be used, as ${s}`)}const o=n.flatMap(e=>{const[,s="",r=""]=/^([^=]+)=(.*)$/.exec(e)??[];return j.test(
s)?[s,r]:e}).map((e,s,r)=>j.test(r[s-1]??"")?i(e):e);const t=o.indexOf("--output-junit");return{passed:t<0?o:o.toSpliced(t,2),hasParallel:o.some(e=>/^(?:-j|--parallel)/.test(e)),hasSpec:o.includes("--\
resource-spec-file"),junitFile:t<0?void 0:o[t+1]}}var F=d(2560);var M=d.n(F);;function I(n,i){const o=[];const t=[];const e=M().parser(true);e.onopentag=s=>{if(t.length===0&&s.name!==i)return;const r={
name:s.name,attributes:s.attributes,children:[],text:""};const a=t.at(-1)?.children??o;a.push(r);t.push(r)};e.onclosetag=()=>t.pop();e.ontext=e.oncdata=s=>{const r=t.at(-1);if(r)r.text+=s};e.onerror=s=>{
throw s};try{e.write(n).close();return o}catch(s){return new p.HR(`it is not XML (${s.message.split("\n",2).join(", ")})`)}}function S(n,i){return n?.children.find(o=>o.name===i)}function T(n){return n.
replace(/[&<>"]/g,i=>`&#${i.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}/gu,"\uFFFD")};const tt=1e5;function et({name:n,outcome:i,reason:o,seconds:t,output:e}){const s={passed:void 0,failed:"f\
ailure",skipped:"skipped"}[i];return[`  <testcase name="${T(n)}" classname="${T(n)}" time="${t}">`,...s?[`    <${s} message="${T(o)}"/>`]:[],`    <system-out>${T(e.slice(-tt))}</system-out>`,"  </test\
case>\n"].join("\n")}function st(n,i){const o=s=>i.filter(r=>r.outcome===s).length;const t=i.reduce((s,r)=>s+r.seconds,0).toFixed(3);const e=`tests="${i.length}" failures="${o("failed")}" skipped="${o(
"skipped")}" time="${t}"`;return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="${T(n)}" ${e}>
${i.map(et).join("")}</testsuite>
`}function nt(n){const i=I(n,"testcase");if(i instanceof p.HR)return i;return i.flatMap(o=>{const{name:t,time:e,status:s}=o.attributes;const r=!S(o,"skipped")&&s!=="disabled"&&s!=="notrun";return t&&r&&
Number.isFinite(Number(e))?[[t,Number(e)]]:[]})}var g=d(2869);var R=d(5324);var x=d(968);;function B(n,{hasSpec:i}){const o=n.some(({gpus:t,isDisabled:e})=>t>0&&!e);return o&&!i&&!n.some(({hasOwnResources:t})=>t)}
function ot(n,{gpus:i,specFile:o},t,e){if(!B(n,t)){return{args:t.hasParallel?[]:["-j","1"],properties:[],mostGpus:Infinity}}const s=r=>{if(r.gpus===0)return t.hasParallel?{}:{RUN_SERIAL:"ON"};return{COST:e(
r)}};return{args:["--resource-spec-file",o,...t.hasParallel?[]:["-j",String(i)]],properties:n.flatMap(r=>{const a=s(r);return Object.keys(a).length>0?[[r.name,a]]:[]}),mostGpus:i}}function it(n,i){const o=n.
filter(({gpus:r})=>r>i);const t=new Map(o.map(({name:r,gpus:a})=>[r,`needs ${(0,R.hS)(a,"GPU")}`]));const e=(0,x.$z)(n.flatMap(r=>r.requires.map(a=>({fixture:a,test:r}))),({fixture:r})=>r);const s=new Set(
o.flatMap(({provides:r})=>r));for(const r of s){for(const{test:a}of e.get(r)??[]){if(!t.has(a.name))t.set(a.name,`needs the fixture ${r}`);for(const u of a.provides)s.add(u)}}return t};const rt=.01;function at(n){
return n.toSorted((i,o)=>i-o)[n.length>>1]??1}function ct(n,i){const o=n.some(({name:s})=>i.has(s));const t=s=>o?i.get(s.name):s.timeout;const e=at(n.flatMap(s=>t(s)??[]));return s=>Math.max(rt,t(s)??
e)}function ut(n){const i=new Map;const o=e=>{const s=[];for(let r=i.get(e);r!==void 0;r=i.get(e)){s.push(e);e=r}for(const r of s)i.set(r,e);return e};const t=new Set(n.map(({name:e})=>e));for(const{name:e,
depends:s,provides:r,requires:a}of n){const u=s.filter(l=>t.has(l)).map(l=>`test ${l}`);for(const l of[...u,...[...r,...a].map(c=>`fixture ${c}`)]){const[c,h]=[o(`test ${e}`),o(l)];if(c!==h)i.set(c,h)}}
return({name:e})=>o(`test ${e}`)}function lt(n,i,o,t){const e=[...(0,x.$z)(n,t).values()].map(r=>({members:r,weight:r.reduce((a,u)=>a+o(u),0)})).sort((r,a)=>a.weight-r.weight);const s=Array.from({length:i},
()=>({sets:[],weight:0}));for(const{members:r,weight:a}of e){const u=s.reduce((l,c)=>c.weight<l.weight?c:l);u.sets.push(r);u.weight+=a}return s.map(r=>r.sets.flat())};function dt({status:n,signal:i,startError:o,
stderr:t},e,s){if(e.some(({outcome:u})=>u==="failed"))return[];const r=n!==void 0&&(n===0||e.every(({outcome:u})=>u==="skipped"));if(r&&e.length>=s)return[];const a=n===void 0?i??o??t:`status ${n}`;return[
(0,g.z3)("bad-build",`ctest ended with ${a}, after ${e.length} of ${(0,R.hS)(s,"test")}.`)]}async function ft({stage:n,user:i,selected:o,complete:t},e,s,r,a){const[u,l]=[ct(o,s),ut(t)];const c=new Set(
lt(o,e.count,u,l)[e.index-1]);const h=new Set([...c].map(l));const E=t.filter($=>h.has(l($)));const v=ot(E,r,i,u);const w=it(E,v.mostGpus);const b=[...w].map(([$,O])=>({name:$,outcome:"skipped",reason:O,
seconds:0,output:""}));const P=(0,R.KE)(b.map(({name:$,reason:O})=>`${$} (${O})`),100);const U=P?[(0,g.$e)("test-skipped",`This runner has ${(0,R.hS)(r.gpus,"GPU")}. Skipped: ${P}.`)]:[];for(const $ of c)
if(w.has($.name))c.delete($);if(c.size===0)return{results:b,diagnostics:U};const z=o.flatMap(($,O)=>c.has($)?O+1:[]);const C=await n.run(z,v.properties,[...v.args,...i.passed],a);const q=C.results instanceof
p.HR?[]:C.results;return{results:[...q,...b],diagnostics:[...U,...dt(C.ending,q,c.size)]}}var m=d(1650);var V=d(6906);var A=d(4923);var W=d(3059);var pt=d(481);;const K=["SIGINT","SIGTERM","SIGHUP","S\
IGQUIT","SIGUSR1","SIGUSR2"];async function mt(n,i,{cwd:o,variables:t,onOutput:e}){const s=e?["ignore","pipe","pipe"]:"inherit";const{child:r,finished:a}=(0,W.n)(n,i,{cwd:o,env:t,stdio:s});if(!r)return a;
for(const c of[r.stdout,r.stderr]){if(c){(0,pt.createInterface)({input:c,crlfDelay:Infinity}).on("line",h=>e?.(`${h}
`))}}const u=c=>{if(c!=="SIGINT"||!process.stdin.isTTY)r.kill(c)};for(const c of K)process.on(c,u);const l=await a;for(const c of K)process.off(c,u);return l}var ht=d(9784);var N=d(7140);;function gt({
backtraceGraph:n},i){const o=[];for(let t=n?.nodes[i??-1];t;t=n?.nodes[t.parent??-1]){o.push({file:n?.files[t.file]??"",line:t.line})}return o}function $t(n){let i;try{i=JSON.parse(n.slice(Math.max(0,
n.search(/^\{/m))))}catch{return new p.HR("ctest did not list the tests as JSON")}return(i.tests??[]).map(({name:o,backtrace:t,properties:e=[]})=>{const s=new Map(e.map(c=>[c.name,c.value]));const r=c=>s.
get(c)??[];const a=s.get("RESOURCE_GROUPS")??[];const u=a.flatMap(({requirements:c})=>c);const l=u.filter(c=>c[".type"]==="gpus"&&c.slots===1).length;return{name:o,timeout:Number(s.get("TIMEOUT"))||void 0,
gpus:l,isDisabled:s.get("DISABLED")===true,hasOwnResources:l<u.length||s.has("GENERATED_RESOURCE_SPEC_FILE"),depends:r("DEPENDS"),provides:[...r("FIXTURES_SETUP"),...r("FIXTURES_CLEANUP")],requires:r(
"FIXTURES_REQUIRED"),directory:s.get("WORKING_DIRECTORY"),backtrace:gt(i,t)}})};function St(n){const i=S(n,"Results");const o=u=>S(i?.children.find(({attributes:l})=>l.name===u),"Value")?.text??"";const[
t,e,s]=[n.attributes.Status,o("Completion Status"),o("Exit Code")];const r=t==="notrun"&&/^(?:Disabled|SKIP_)/.test(e);const a=o("Fail Reason")||(s==="Failed"?`exit status ${o("Exit Value")}`:s);return{
name:S(n,"Name")?.text??"",directory:S(n,"Path")?.text,outcome:t==="passed"?"passed":r?"skipped":"failed",reason:t==="passed"?"":a||e,seconds:Number(o("Execution Time")),output:S(S(i,"Measurement"),"V\
alue")?.text??""}}function Tt(n){const i=I(n,"Test");return i instanceof p.HR?i:i.filter(({attributes:o})=>o.Status).map(St)}function Et(n){const i=n.slice(-6e3).replace(/\[NON-XML-CHAR-0x1B\]\[[\d;]*m/g,
"").trimEnd();return i.slice(-3e3).split("\n").slice(-40).join("\n")};const X="selection.txt";const Rt=4*1024*1024;const vt=["-T","Test","--no-compress-output","--output-on-failure","--test-output-siz\
e-failed",String(Rt),"--test-output-truncation","head"];const J=n=>(0,A.ce)((0,m.sq)(n));class wt{ctest;build;folder;variables;constructor(i,o,t,e){this.ctest=i;this.build=o;this.folder=t;this.variables=
e}prepare(){const i=t=>f().join(this.build,t);const o=m.aq.read(i("CTestConfiguration.ini"))??m.aq.read(i("DartConfiguration.tcl"))??"";return(0,m.z3)(()=>{(0,N.v$)(this.folder);(0,N.hV)(this.folder,{
"CTestTestfile.cmake":this.testFile([]),"CTestCustom.cmake":this.customFile(t=>`unset(${t})`),"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,m.sq)(this.folder)}
`});return void 0})}async list(i){const o={cwd:this.folder,variables:this.variables};const{status:t,stdout:e,stderr:s}=await(0,ht.e)(this.ctest,["--show-only=json-v1",...i],o);const r=s.trim().replace(
/\s+/g," ").replace(/\.$/,"");return t===0?$t(e.toString()):new p.HR(`ctest cannot list the tests: ${r}`)}async run(i,o,t,e){const s=(0,m.z3)(()=>{const c=f().join(f().dirname(this.ctest),"cmake");const h=(0,
m.sq)(`"${c}" -E chdir "${this.build}" `);const E=`0,0,0,${i.join(",")}
`;(0,N.hV)(this.folder,{"CTestTestfile.cmake":this.testFile(o),[X]:E,"CTestCustom.cmake":this.customFile(v=>`list(TRANSFORM ${v} PREPEND ${(0,A.ce)(h)})`)})});if(s instanceof p.HR)return{ending:(0,W.M)(
s.reason),results:s};const r=[...vt,"-I",f().join(this.folder,X),...t];const a=await mt(this.ctest,r,{cwd:this.folder,variables:this.variables,onOutput:e});const[u=""]=(m.aq.read(f().join(this.folder,
"Testing","TAG"))??"").split(/\r?\n/);const l=m.aq.read(f().join(this.folder,"Testing",u,"Test.xml"));return{ending:a,results:l===void 0?new p.HR("ctest wrote no results"):Tt(l)}}customFile(i){const o=`\
include(${J(f().join(this.build,"CTestCustom.cmake"))} OPTIONAL)`;return[o,...["CTEST_CUSTOM_PRE_TEST","CTEST_CUSTOM_POST_TEST"].map(i),""].join("\n")}testFile(i){const o=i.map(([t,e])=>{const s=Object.
entries(e).map(([r,a])=>`${r} "${a}"`);return`set_tests_properties(${(0,A.ce)(t)} PROPERTIES ${s.join(" ")})
`});return`subdirs(${J(this.build)})
${o.join("")}`}};async function It(n,i,o,t){if(!m.aq.isFolder(n)){return new p.HR("the folder does not exist. Configure and build first")}if(!m.aq.isFile(f().join(n,"CTestTestfile.cmake"))){return new p.
HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}const e=(0,V.K7)({...(0,V.g8)(n),variables:t},"ctest");if(!e)return new p.HR("ctest is not on PATH. Install C\
Make 3.20 or later");const s=new wt(e,n,f().join(n,"Testing","cmake-rig",i),t);const r=s.prepare();if(r)return r;const a=await s.list(o.passed);if(a instanceof p.HR)return a;const u=a.some(({requires:c})=>c.
length>0);const l=u?await s.list([...o.passed,"-FA",".*"]):a;if(l instanceof p.HR)return l;if(l.length>0)return{stage:s,user:o,selected:l,complete:a};return new p.HR(`it has no tests${o.passed.length>
0?" that ctest-args selects":""}`)}var Q=d(3382);;function xt(n,i){const o=f().resolve(n,i);if(m.aq.isFile(o))return[o];const t={absolute:true,dot:true,expandDirectories:false};const e=m.aq.isFolder(o)?
(0,Q.AZ)("**/*.xml",{...t,cwd:o}):(0,Q.AZ)((0,m.sq)(i),{...t,cwd:n});return e.map(s=>f().normalize(s)).sort()}function Z(n){return f().join(f().dirname(n),f().basename(n).replace(/(?<!-of-|\d)\d+/g,"#"))}
function bt(n,i,o){const t=new Map;const e=[];for(const s of i){const r=xt(n,s);const a=r.filter(u=>o===void 0||Z(u)!==Z(o));if(r.length===0){e.push((0,g.lm)("bad-timings",`timings: ${(0,R.TL)(s)} nam\
es no file, as is usual on a first run.`))}else if(a.length<r.length){const u=`timings: ${(0,R.TL)(s)} has reports that the shards of this run overwrite, so those are left out.`;e.push((0,g.$e)("bad-t\
imings",u,{hint:"Copy them to another folder first."}))}for(const u of a){const l=nt(m.aq.read(u)??"");if(l instanceof p.HR){e.push((0,g.$e)("bad-timings",l.about(`timings: ${u} is left out`)))}else{for(const[
c,h]of l){t.set(c,Math.max(h,t.get(c)??0))}}}}return{timings:t,diagnostics:e}}var Ct=d(8532);var D=d(8850);;const Ot=10;function jt({name:n,reason:i,output:o},t){return(0,g.z3)("test-failed",`${n} fai\
led: ${i.replace(/\.$/,"")}.`,{...t,test:n,output:Et(o)})}function Ft(n){const i=(t,e)=>({title:t,columns:["Test","Why"],rows:n.filter(s=>s.outcome===e).map(({name:s,reason:r})=>[s,r])});const o=n.filter(
({outcome:t})=>t!=="skipped").sort((t,e)=>e.seconds-t.seconds).slice(0,Ot);return[i("Failed tests","failed"),i("Skipped tests","skipped"),{title:"Slowest tests",columns:["Test","Seconds"],rows:o.map(({
name:t,seconds:e})=>[t,e.toFixed(2)])}].filter(({rows:t})=>t.length>0)}function Mt(n){return["passed","failed","skipped"].map(i=>`${n.filter(o=>o.outcome===i).length} ${i}`).join(", ")}var Y=d(9304);var Nt=d(
6021);var Pt=d(7033);var Ut=d(9914);;function Gt(n){const i=(0,x.RZ)(()=>{const o=new Ut.c(n);const t=(0,Pt.$P)(n.tree).tables.flatMap(e=>o.get(e)??[]);return(0,x.$z)(t.flatMap(e=>e.tests.map(s=>({table:e,
test:s}))),({test:e})=>e.name)});return({name:o,backtrace:t})=>{const e=t.map(({file:a,line:u})=>({file:(0,Nt.tc)(n,a),line:u})).filter(({file:a,line:u})=>u!==void 0&&!a.startsWith(".."));const s=i().
get(o)??[];const r=s.find(({table:a})=>e.length===0||e.some(({file:u})=>u===a.outputFile));return r?r.table.placeOf(r.test):e[0]}};function k(n){return{report:(0,D.EI)({diagnostics:[n]})}}function Lt({
environment:n}){const i=(0,Y.j)(n);const o=n.target.gpus.map(({uuid:e=""})=>e);const t=i.CUDA_VISIBLE_DEVICES===void 0&&o.some(e=>e.startsWith("MIG-"));return t?{...i,CUDA_VISIBLE_DEVICES:o.join(",")}:
i}function yt({complete:n}){const i=(0,R.KE)(n.filter(({gpus:t})=>t>0).map(({name:t})=>t),5);const o="Run on a machine that has one, or leave those tests out with ctest-args or their arch.";return(0,g.
z3)("too-few-gpus",`No GPU is visible, but these tests need one: ${i}.`,{hint:o})}function Ht(n,{complete:i},o){const t=Gt(n);const e=(0,x.$z)(i,({name:s})=>s);return o.filter(({outcome:s})=>s==="fail\
ed").map(s=>{const r=e.get(s.name)??[];const a=r.find(({directory:u})=>u===s.directory)??r[0];return jt(s,a&&t(a))})}function At(n,i){const o=(0,m.z3)(()=>{(0,N.hV)(f().dirname(n),{[f().basename(n)]:i})});
return o instanceof p.HR?[(0,g.z3)("write-failed",o.about("junit-file"))]:[]}async function Dt(n,i,o){const{cwd:t,settings:e}=n;const{shard:s,"build-dir":r}=e;const a=f().resolve(t,r);const u=`shard-${s.
index}-of-${s.count}`;const l=H(e["ctest-args"],C=>f().resolve(a,C));if(l instanceof p.HR)return k((0,g.z3)("bad-usage",l.about("ctest-args")));const c=await It(a,u,l,Lt(i));if(c instanceof p.HR){return k(
(0,g.z3)("bad-build",c.about(`build-dir ${(0,R.TL)(r)}`)))}const h={gpus:i.environment.target.gpus.length,specFile:f().join(i.folder,Ct.$7)};if(h.gpus===0&&B(c.complete,l))return k(yt(c));const E=f().
resolve(t,e["junit-file"]??l.junitFile??f().join(a,"junit",`${u}.xml`));const v=bt(t,e.timings,s.count>1?E:void 0);const{results:w,...b}=await ft(c,s,v.timings,h,o);const P=[...v.diagnostics,...b.diagnostics,
...Ht(n,c,w),...At(E,st(u,w))];const U=s.count>1?`Shard ${s.index} of ${s.count}`:"Tests";const z=[`${U}: ${Mt(w)}.`,`JUnit report: ${E}`];return{report:(0,D.EI)({diagnostics:P,notes:z,listings:Ft(w)}),
junitFile:E}}async function kt(n,{listsEnvironment:i,onOutput:o}){const t=await(0,Y.prepareEnvironment)(n);if(!t.ready)return t;const{report:e,junitFile:s}=await Dt(n,t.ready,o);const r=i?t.report.listings:
[];return{...t,report:(0,D.kg)([e,{...t.report,listings:r}]),junitFile:s}}}),9784:(function(_,G,d){d.d(G,{e:function(){return f}});var L=d(2876);async function f(p,y,{cwd:j,variables:H=process.env,input:F}={}){
const M=[];const I=[];try{const S=await(0,L.m)(`"${p}"`,[...y],{cwd:j,env:H,input:F===void 0?void 0:Buffer.from(F),silent:true,ignoreReturnCode:true,listeners:{stdout:T=>M.push(T),stderr:T=>I.push(T)}});
return{status:S,stdout:Buffer.concat(M),stderr:Buffer.concat(I).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${p} cannot be started`}}}})};;
