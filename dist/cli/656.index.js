"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(x,A,t){t.d(A,{L:function(){return D},U:function(){return C}});var g=t(6760);var v=t.n(g);var P=t(8211);var l=t(2869);var h=t(3342);var $=t(
8850);var m=t(1650);var p=t(8655);function D(O){const y=(0,m.z3)(()=>{(0,p.hV)(v().dirname(O),{})});return y instanceof h.HR?new h.g7([(0,l.z3)("write-failed",y.about("junit-file"))]):void 0}function C(O,y){
const f=(0,m.z3)(()=>{(0,p.hV)(v().dirname(O),{[v().basename(O)]:(0,P.aW)(y)})});return f instanceof h.HR?(0,$.EI)({diagnostics:[(0,l.z3)("write-failed",f.about("junit-file"))]}):(0,$.EI)({notes:[`JUn\
it report: ${O}`]})}}),656:(function(x,A,t){t.r(A);t.d(A,{collectRun:function(){return _},gpuTimeOf:function(){return U},mergeReports:function(){return c}});var g=t(6760);var v=t.n(g);var P=t(968);var l=t(
8211);var h=t(5324);var $=t(415);;const m={skipped:0,passed:1,lost:3,failed:4};function p(n){return n.reduce((e,r)=>Math.max(e,(0,$.s8)(r)?2:m[r.outcome]),0)}function D(n){const e=new Map;for(const{results:r}of n){
for(const[o,s]of(0,$.nG)(r)){const i=e.get(o);if(!i||p(s)>p(i))e.set(o,s)}}return[...e.values()].flat()}function C(n){const e=[...(0,P.$z)(n,({split:i,shard:u})=>`${i} ${u.count}`).values()];if(e.length>
1){const i=e.map(u=>(0,h.KE)(u.map(({file:T})=>T),3));return`The reports come from ${e.length} different splits, so some tests may have run in no shard: ${(0,h.KE)(i.map(u=>`(${u})`),5)}.`}const r=n[0]?.
shard.count??0;const o=new Set(n.map(({shard:i})=>i.index));const s=Array.from({length:r},(i,u)=>u+1).filter(i=>!o.has(i));if(s.length===0)return void 0;return`The run has ${(0,h.hS)(r,"shard")}, but \
there is no report of shard ${(0,h.KE)(s.map(String))}.`}var O=t(3401);var y=t(2869);var f=t(3342);var d=t(8850);var M=t(5828);var R=t(5465);;const E="Give every shard the same build, ctest-args, gpus\
-per-test and timings, and keep the reports of other runs elsewhere.";async function a(n,e,r){const o=[];const s=e.flatMap(u=>{const T=(0,O.I)(n,u).filter(I=>I!==r);if(T.length===0){o.push((0,y.z3)("t\
ests-lost",`There is no JUnit report at ${(0,h.TL)(u)}, so nothing shows that tests ran.`))}return T});const i=[];for(const u of(0,P.Am)(s)){const[T,I]=[v().relative(n,u),await(0,l.ts)(u)];if(I instanceof
f.HR)o.push((0,y.z3)("bad-report",I.about(T)));else i.push({...I,file:T})}return{reports:i,problems:o}}async function _(n,e,r){const{reports:o,problems:s}=await a(n,e,r);const i=C(o);const u=(0,P.Am)(
o.map(({split:I})=>I)).length>1?E:void 0;const T=[...s,...i?[(0,y.z3)("tests-lost",i,{hint:u})]:[],...o.flatMap(({file:I,errors:L})=>L.map(j=>(0,y.z3)("bad-build",`${I}: ${j}`)))];return{reports:o,results:D(
o),diagnostics:T}}function U(n){return n.reduce((e,{gpus:r,seconds:o})=>e+r*o,0)}function S(n){const e=Math.max(...n.map(({seconds:o})=>o));const r=U(n);return`The longest shard took ${(0,h.p0)(e)}.${r>
0?` GPU time used: ${(0,h.p0)(r)}.`:""}`}async function c({cwd:n,settings:e}){const r=e.reports.length>0?e.reports:[v().join(e["build-dir"],"junit")];const o=e["junit-file"]&&v().resolve(n,e["junit-fi\
le"]);const{reports:s,results:i,diagnostics:u}=await _(n,r,o);const[T]=s;if(!T)return{report:(0,d.EI)({diagnostics:u})};const I={split:T.split,shard:{index:1,count:1},gpus:Math.max(...s.map(({gpus:j})=>j)),
seconds:s.reduce((j,{seconds:K})=>j+K,0),errors:u.map(({message:j})=>j),results:i};const L=[(0,M.L)(`Tests of ${(0,h.hS)(s.length,"shard")}`,i),(0,d.EI)({diagnostics:u,notes:[S(s)]}),...o?[(0,R.U)(o,I)]:
[]];return{report:(0,d.kg)(L),junitFile:o}}}),8211:(function(x,A,t){t.d(A,{aW:function(){return E},fK:function(){return U},ts:function(){return S},Az:function(){return M}});var g=t(3342);var v=t(578);
var P=t(2560);var l=t.n(P);var h=t(1650);;const $=2e5;class m extends Error{}async function p(c,n,e){const r=[];const o=l().parser(true);o.onopentag=({name:s,attributes:i})=>{if(r.length===0&&!n.includes(
s))return;const u={name:s,attributes:i,children:[],text:""};r.at(-1)?.children.push(u);r.push(u)};o.onclosetag=()=>{const s=r.pop();if(s&&r.length===0)e(s)};o.ontext=o.oncdata=s=>{const i=r.at(-1);if(i)
i.text=(i.text+s).slice(-$)};o.onerror=({message:s})=>{throw new m(`it is not XML, or is cut short (${s.split("\n",1).join("")}, line ${o.line+1})`)};try{for await(const s of(0,h.w7)(c))o.write(s);o.close();
return void 0}catch(s){if(s instanceof m||(0,h.Or)(s))return new g.HR(s.message);throw s}}function D(c,n){return c?.children.find(e=>e.name===n)}function C(c){return c.replace(/[&<>"]/g,n=>`&#${n.charCodeAt(
0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function O(c){return Object.entries(c).map(([n,e])=>e===void 0?"":` ${n}="${C(String(e))}"`).join("")};const y="cmake-rig.";const f={
passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const d=["flakyFailure","rerunFailure"];function M({index:c,count:n}){return`shard-${c}-of-${n}`}function R({name:c,outcome:n,reason:e,seconds:r,
output:o,place:s,failedAttempts:i}){const u=W=>`<system-out>${C(W)}</system-out>`;const T=n==="passed"?"flakyFailure":"rerunFailure";const I=W=>`<${T}${O({message:W.reason,time:W.seconds})}>${u(W.output)}\
</${T}>`;const L=f[n];const j=[...L?[`<${L}${O({message:e})}/>`]:[],...i.map(I),u(o)];const K=O({name:c,classname:c,time:Number(r.toFixed(3)),file:s?.file,line:s?.line});return`  <testcase${K}>
${j.map(W=>`    ${W}
`).join("")}  </testcase>
`}function E({split:c,shard:n,gpus:e,seconds:r,errors:o,results:s}){const i=L=>s.filter(j=>j.outcome===L).length;const u=O({name:M(n),tests:s.length,failures:i("failed"),errors:i("lost"),skipped:i("sk\
ipped"),time:s.reduce((L,j)=>L+j.seconds,0).toFixed(3)});const T={split:c,shard:n.index,shards:n.count,tests:s.length,gpus:e,seconds:r.toFixed(3)};const I=[...Object.entries(T),...o.map(L=>["error",L])].
map(([L,j])=>`    <property${O({name:y+L,value:j})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${u}>
  <properties>
${I.join("")}  </properties>
${s.map(R).join("")}</testsuite>
`}function a(c,n){const e=Number(c.attributes.time);return{reason:n?.attributes.message??"",seconds:Number.isFinite(e)?e:0,output:D(c,"system-out")?.text??""}}function _(c){const{name:n="",status:e,file:r,
line:o}=c.attributes;const s=["failed","lost","skipped"].find(u=>D(c,f[u]));const i=c.children.filter(u=>d.includes(u.name));return{...a(c,s&&D(c,f[s])),name:n,outcome:s??(e==="disabled"||e==="notrun"?
"skipped":"passed"),failedAttempts:i.map(u=>a(u,u)),place:r===void 0?void 0:{file:r,line:Number(o)||void 0}}}async function U(c,n){const e=[];const r=await p(c,["testcase","property"],o=>{if(o.name===
"testcase")n(_(o));else e.push(o.attributes)});return r??(o=>e.flatMap(s=>s.name===y+o?s.value??"":[]))}async function S(c){const n=[];const e=await U(c,u=>n.push(u));if(e instanceof g.HR)return e;const r=u=>Number(
e(u)[0])||0;const[o,...s]=e("split");const i={index:r("shard"),count:r("shards")};if(!o||s.length>0||!(i.index>=1&&i.index<=i.count&&i.count<=v.b.shards)){return new g.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(n.length!==r("tests")){return new g.HR(`it has ${n.length} of its ${r("tests")} results, so it was changed after the run`)}return{split:o,shard:i,gpus:r(
"gpus"),seconds:r("seconds"),errors:e("error"),results:n}}}),3401:(function(x,A,t){t.d(A,{I:function(){return h}});var g=t(6760);var v=t.n(g);var P=t(3382);var l=t(1650);function h($,m){const p=v().resolve(
$,m);if(l.aq.isFile(p))return[p];const D={absolute:true,dot:true,expandDirectories:false};const C=l.aq.isFolder(p)?(0,P.AZ)("**/*.xml",{...D,cwd:p}):(0,P.AZ)((0,l.sq)(m),{...D,cwd:$});return C.map(O=>v().
normalize(O)).sort()}}),415:(function(x,A,t){t.d(A,{C2:function(){return h},Mr:function(){return v},nG:function(){return l},pJ:function(){return $},s8:function(){return P}});var g=t(968);function v(m,p,D){
return{name:m,outcome:p,reason:D,seconds:0,output:"",failedAttempts:[]}}function P({outcome:m,failedAttempts:p}){return m==="passed"&&p.length>0}function l(m){return(0,g.$z)(m,({name:p})=>p)}function h(m,p){
return[...new Map([...l(m),...l(p)]).values()].flat()}function $(m){return m.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(x,A,t){t.d(A,{L:function(){return y}});
var g=t(415);var v=t(2869);var P=t(5324);var l=t(8850);const h=10;function $(f,d){return f.filter(M=>M.outcome===d)}function m({name:f,reason:d,output:M,place:R,failedAttempts:E}){const a=E.length>0?`\
 ${E.length+1} times`:"";const _=`${f} failed${a}: ${d.replace(/\.$/,"")}.`;return(0,v.z3)("test-failed",_,{...R,test:f,output:(0,g.pJ)(M)})}function p({name:f,place:d,failedAttempts:M}){const{reason:R="",
output:E=""}=M[0]??{};const a=`${f} passed only at attempt ${M.length+1}. At first it failed: ${R}.`;return(0,v.$e)("test-flaky",a,{...d,test:f,output:(0,g.pJ)(E)})}function D(f){if(f.length===0)return[];
const d=(0,P.KE)(f.map(({name:M,reason:R})=>`${M} (${R})`));return[(0,v.z3)("tests-lost",`There is no result for ${(0,P.hS)(f.length,"test")}: ${d}.`)]}function C(f){const d=(E,a)=>({title:E,columns:[
"Test","Why"],rows:$(f,a).map(({name:_,reason:U})=>[_,U])});const M=f.filter(g.s8).map(({name:E,failedAttempts:a})=>[E,String(a.length+1)]);const R=f.filter(({outcome:E,seconds:a})=>E!=="skipped"&&a>0).
sort((E,a)=>a.seconds-E.seconds).slice(0,h).map(({name:E,seconds:a})=>[E,a.toFixed(2)]);return[d("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:M},{title:"Slowest tests",
columns:["Test","Seconds"],rows:R},d("Skipped tests","skipped")].filter(({rows:E})=>E.length>0)}function O(f){const d=R=>$(f,R).length;const M=f.filter(g.s8).length;return[`${d("passed")} passed${M>0?
` (${M} of them flaky)`:""}`,`${d("failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a result`]:[]].join(", ")}function y(f,d){return(0,l.EI)({diagnostics:[...D($(d,"lo\
st")),...$(d,"failed").map(m),...d.filter(g.s8).map(p)],notes:[`${f}: ${O(d)}.`],listings:C(d)})}}),8655:(function(x,A,t){t.d(A,{DW:function(){return O},QD:function(){return R},W:function(){return E},
hV:function(){return f},nM:function(){return M},v$:function(){return d},zd:function(){return y}});var g=t(7598);var v=t.n(g);var P=t(3024);var l=t.n(P);var h=t(8161);var $=t.n(h);var m=t(6760);var p=t.
n(m);var D=t(1650);function C(){return[process.env.RUNNER_TEMP].find(a=>a&&l().existsSync(a))??$().tmpdir()}function O(){return l().mkdtempSync(p().join(C(),"cmake-rig-"))}function y(a){const _=process.
getuid?.();const U=(0,g.createHash)("sha256").update(JSON.stringify([_,a])).digest("hex");const S=p().join(C(),`cmake-rig-${U.slice(0,16)}`);const c=O();f(c,a);(0,D.CD)(()=>{l().renameSync(c,S)});const n=l().
lstatSync(S,{throwIfNoEntry:false});const e=n?.isDirectory()&&(_===void 0||n.uid===_);if(!e||Object.entries(a).some(([r,o])=>D.aq.read(p().join(S,r))!==o)){return c}d(c);return S}function f(a,_,U=420){
l().mkdirSync(a,{recursive:true});for(const[S,c]of Object.entries(_)){l().writeFileSync(p().join(a,S),c,{mode:U})}}function d(a){l().rmSync(a,{recursive:true,force:true})}function M(a){(0,D.CD)(()=>{l().
unlinkSync(a)})}function R(a,_){l().mkdirSync(a,{recursive:true});return l().mkdtempSync(p().join(a,_))}function E(a,_){l().renameSync(a,_)}})};;
