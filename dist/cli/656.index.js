"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(K,A,t){t.d(A,{L:function(){return T},U:function(){return L}});var O=t(6760);var v=t.n(O);var P=t(8211);var d=t(2869);var h=t(3342);var D=t(
8850);var E=t(1650);var m=t(8655);function T($){const I=(0,E.z3)(()=>{(0,m.hV)(v().dirname($),{})});return I instanceof h.HR?new h.g7([(0,d.z3)("write-failed",I.about("junit-file"))]):void 0}function L($,I){
const f=(0,E.z3)(()=>{(0,m.hV)(v().dirname($),{[v().basename($)]:(0,P.aW)(I)})});return f instanceof h.HR?(0,D.EI)({diagnostics:[(0,d.z3)("write-failed",f.about("junit-file"))]}):(0,D.EI)({notes:[`JUn\
it report: ${$}`]})}}),656:(function(K,A,t){t.r(A);t.d(A,{collectRun:function(){return y},gpuTimeOf:function(){return U},mergeReports:function(){return a}});var O=t(6760);var v=t.n(O);var P=t(968);var d=t(
8211);var h=t(5324);var D=t(415);;const E={skipped:0,passed:1,lost:3,failed:4};function m(e){return e.reduce((n,i)=>Math.max(n,(0,D.s8)(i)?2:E[i.outcome]),0)}function T(e){const n=new Map;for(const{results:i}of e){
for(const[s,r]of(0,D.nG)(i)){const c=n.get(s);if(!c||m(r)>m(c))n.set(s,r)}}return[...n.values()].flat()}function L(e){const n=[...(0,P.$z)(e.filter(({commit:o})=>o),({commit:o})=>o)];if(n.length>1){const o=n.
map(([p,_])=>`${_[0]?.file??""} is of ${p.slice(0,12)}`);return`The reports come from ${n.length} different commits, so some are left from an earlier run: ${(0,h.KE)(o,5)}.`}const i=[...(0,P.$z)(e,({split:o,
shard:p})=>`${o} ${p.count}`).values()];if(i.length>1){const o=i.map(p=>(0,h.KE)(p.map(({file:_})=>_),3));return`The reports come from ${i.length} different splits, so some tests may have run in no sh\
ard: ${(0,h.KE)(o.map(p=>`(${p})`),5)}.`}const s=e[0]?.shard.count??0;const r=new Set(e.map(({shard:o})=>o.index));const c=Array.from({length:s},(o,p)=>p+1).filter(o=>!r.has(o));if(c.length===0)return void 0;
return`The run has ${(0,h.hS)(s,"shard")}, but there is no report of shard ${(0,h.KE)(c.map(String))}.`}var $=t(3401);var I=t(2869);var f=t(3342);var l=t(8850);var M=t(5828);var j=t(5465);;const g="Gi\
ve every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function u(e,n,i){const s=[];const r=n.flatMap(o=>{const p=(0,$.I)(e,o).filter(
_=>_!==i);if(p.length===0){s.push((0,I.z3)("tests-lost",`There is no JUnit report at ${(0,h.TL)(o)}, so nothing shows that tests ran.`))}return p});const c=[];for(const o of(0,P.Am)(r)){const[p,_]=[v().
relative(e,o),await(0,d.ts)(o)];if(_ instanceof f.HR)s.push((0,I.z3)("bad-report",_.about(p)));else c.push({..._,file:p})}return{reports:c,problems:s}}async function y(e,n,i){const{reports:s,problems:r}=await u(
e,n,i);const c=L(s);const o=(0,P.Am)(s.map(({split:_})=>_)).length>1?g:void 0;const p=[...r,...c?[(0,I.z3)("tests-lost",c,{hint:o})]:[],...s.flatMap(({file:_,errors:W})=>W.map(R=>(0,I.z3)("bad-build",
`${_}: ${R}`)))];return{reports:s,results:T(s),diagnostics:p}}function U(e){return e.reduce((n,{gpus:i,seconds:s})=>n+i*s,0)}function C(e){const n=Math.max(...e.map(({seconds:s})=>s));const i=U(e);return`\
The longest shard took ${(0,h.p0)(n)}.${i>0?` GPU time used: ${(0,h.p0)(i)}.`:""}`}async function a({cwd:e,settings:n}){const i=n.reports.length>0?n.reports:[v().join(n["build-dir"],"junit")];const s=n["\
junit-file"]&&v().resolve(e,n["junit-file"]);const{reports:r,results:c,diagnostics:o}=await y(e,i,s);const[p]=r;if(!p)return{report:(0,l.EI)({diagnostics:o})};const _={split:p.split,commit:p.commit,shard:{
index:1,count:1},gpus:Math.max(...r.map(({gpus:R})=>R)),seconds:r.reduce((R,{seconds:S})=>R+S,0),errors:o.map(({message:R})=>R),results:c};const W=[(0,M.L)(`Tests of ${(0,h.hS)(r.length,"shard")}`,c),
(0,l.EI)({diagnostics:o,notes:[C(r)]}),...s?[(0,j.U)(s,_)]:[]];return{report:(0,l.kg)(W),junitFile:s}}}),8211:(function(K,A,t){t.d(A,{aW:function(){return g},fK:function(){return U},ts:function(){return C},
Az:function(){return M}});var O=t(3342);var v=t(578);var P=t(2560);var d=t.n(P);var h=t(1650);;const D=2e5;class E extends Error{}async function m(a,e,n){const i=[];const s=d().parser(true);s.onopentag=
({name:r,attributes:c})=>{if(i.length===0&&!e.includes(r))return;const o={name:r,attributes:c,children:[],text:""};i.at(-1)?.children.push(o);i.push(o)};s.onclosetag=()=>{const r=i.pop();if(r&&i.length===
0)n(r)};s.ontext=s.oncdata=r=>{const c=i.at(-1);if(c)c.text=(c.text+r).slice(-D)};s.onerror=({message:r})=>{throw new E(`it is not XML in UTF-8, or is cut short (${r.split("\n",1).join("")}, line ${s.
line+1})`)};try{for await(const r of(0,h.w7)(a))s.write(r);s.close();return void 0}catch(r){if(r instanceof E||(0,h.Or)(r))return new O.HR(r.message);throw r}}function T(a,e){return a?.children.find(n=>n.
name===e)}function L(a){return a.replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function $(a){return Object.entries(a).map(([e,n])=>n===void 0?
"":` ${e}="${L(String(n))}"`).join("")};const I="cmake-rig.";const f={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const l=["flakyFailure","rerunFailure"];function M({index:a,count:e}){
return`shard-${a}-of-${e}`}function j({name:a,outcome:e,reason:n,seconds:i,output:s,place:r,failedAttempts:c}){const o=x=>`<system-out>${L(x)}</system-out>`;const p=e==="passed"?"flakyFailure":"rerunF\
ailure";const _=x=>`<${p}${$({message:x.reason,time:x.seconds})}>${o(x.output)}</${p}>`;const W=f[e];const R=[...W?[`<${W}${$({message:n})}/>`]:[],...c.map(_),o(s)];const S=$({name:a,classname:a,time:Number(
i.toFixed(3)),file:r?.file,line:r?.line});return`  <testcase${S}>
${R.map(x=>`    ${x}
`).join("")}  </testcase>
`}function g({split:a,commit:e,shard:n,gpus:i,seconds:s,errors:r,results:c}){const o=R=>c.filter(S=>S.outcome===R).length;const p=$({name:M(n),tests:c.length,failures:o("failed"),errors:o("lost"),skipped:o(
"skipped"),time:c.reduce((R,S)=>R+S.seconds,0).toFixed(3)});const _={split:a,commit:e,shard:n.index,shards:n.count,tests:c.length,gpus:i,seconds:s.toFixed(3)};const W=[...Object.entries(_),...r.map(R=>[
"error",R])].map(([R,S])=>`    <property${$({name:I+R,value:S})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${p}>
  <properties>
${W.join("")}  </properties>
${c.map(j).join("")}</testsuite>
`}function u(a,e){const n=Number(a.attributes.time);return{reason:e?.attributes.message??"",seconds:Number.isFinite(n)?n:0,output:T(a,"system-out")?.text??""}}function y(a){const{name:e="",status:n,file:i,
line:s}=a.attributes;const r=["failed","lost","skipped"].find(o=>T(a,f[o]));const c=a.children.filter(o=>l.includes(o.name));return{...u(a,r&&T(a,f[r])),name:e,outcome:r??(n==="disabled"||n==="notrun"?
"skipped":"passed"),failedAttempts:c.map(o=>u(o,o)),place:i===void 0?void 0:{file:i,line:Number(s)||void 0}}}async function U(a,e){const n=[];const i=await m(a,["testcase","property"],s=>{if(s.name===
"testcase")e(y(s));else n.push(s.attributes)});return i??(s=>n.flatMap(r=>r.name===I+s?r.value??"":[]))}async function C(a){const e=[];const n=await U(a,o=>e.push(o));if(n instanceof O.HR)return n;const i=o=>Number(
n(o)[0])||0;const[s,...r]=n("split");const c={index:i("shard"),count:i("shards")};if(!s||r.length>0||!(c.index>=1&&c.index<=c.count&&c.count<=v.b.shards)){return new O.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(e.length!==i("tests")){return new O.HR(`it has ${e.length} of its ${i("tests")} results, so it was changed after the run`)}return{split:s,shard:c,commit:n(
"commit")[0]??"",gpus:i("gpus"),seconds:i("seconds"),errors:n("error"),results:e}}}),3401:(function(K,A,t){t.d(A,{I:function(){return h}});var O=t(6760);var v=t.n(O);var P=t(3382);var d=t(1650);function h(D,E){
const m=v().resolve(D,E);if(d.aq.isFile(m))return[m];const T={absolute:true,dot:true,expandDirectories:false};const L=d.aq.isFolder(m)?(0,P.AZ)("**/*.xml",{...T,cwd:m}):(0,P.AZ)((0,d.sq)(E),{...T,cwd:D});
return L.map($=>v().normalize($)).sort()}}),415:(function(K,A,t){t.d(A,{C2:function(){return h},Mr:function(){return v},nG:function(){return d},pJ:function(){return D},s8:function(){return P}});var O=t(
968);function v(E,m,T){return{name:E,outcome:m,reason:T,seconds:0,output:"",failedAttempts:[]}}function P({outcome:E,failedAttempts:m}){return E==="passed"&&m.length>0}function d(E){return(0,O.$z)(E,({
name:m})=>m)}function h(E,m){return[...new Map([...d(E),...d(m)]).values()].flat()}function D(E){return E.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(K,A,t){t.
d(A,{L:function(){return I}});var O=t(415);var v=t(2869);var P=t(5324);var d=t(8850);const h=10;function D(f,l){return f.filter(M=>M.outcome===l)}function E({name:f,reason:l,output:M,place:j,failedAttempts:g}){
const u=g.length>0?` ${g.length+1} times`:"";const y=`${f} failed${u}: ${l.replace(/\.$/,"")}.`;return(0,v.z3)("test-failed",y,{...j,test:f,output:(0,O.pJ)(M)})}function m({name:f,place:l,failedAttempts:M}){
const{reason:j="",output:g=""}=M[0]??{};const u=`${f} passed only at attempt ${M.length+1}. At first it failed: ${j}.`;return(0,v.$e)("test-flaky",u,{...l,test:f,output:(0,O.pJ)(g)})}function T(f){if(f.
length===0)return[];const l=(0,P.KE)(f.map(({name:M,reason:j})=>`${M} (${j})`));return[(0,v.z3)("tests-lost",`There is no result for ${(0,P.hS)(f.length,"test")}: ${l}.`)]}function L(f){const l=(g,u)=>({
title:g,columns:["Test","Why"],rows:D(f,u).map(({name:y,reason:U})=>[y,U])});const M=f.filter(O.s8).map(({name:g,failedAttempts:u})=>[g,String(u.length+1)]);const j=f.filter(({outcome:g,seconds:u})=>g!==
"skipped"&&u>0).sort((g,u)=>u.seconds-g.seconds).slice(0,h).map(({name:g,seconds:u})=>[g,u.toFixed(2)]);return[l("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:M},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:j},l("Skipped tests","skipped")].filter(({rows:g})=>g.length>0)}function $(f){const l=j=>D(f,j).length;const M=f.filter(O.s8).length;return[`${l("passed")}\
 passed${M>0?` (${M} of them flaky)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("lost")>0?[`${l("lost")} without a result`]:[]].join(", ")}function I(f,l){return(0,d.EI)({diagnostics:[
...T(D(l,"lost")),...D(l,"failed").map(E),...l.filter(O.s8).map(m)],notes:[`${f}: ${$(l)}.`],listings:L(l)})}}),8655:(function(K,A,t){t.d(A,{DW:function(){return $},QD:function(){return j},W:function(){
return g},hV:function(){return f},nM:function(){return M},v$:function(){return l},zd:function(){return I}});var O=t(7598);var v=t.n(O);var P=t(3024);var d=t.n(P);var h=t(8161);var D=t.n(h);var E=t(6760);
var m=t.n(E);var T=t(1650);function L(){return[process.env.RUNNER_TEMP].find(u=>u&&d().existsSync(u))??D().tmpdir()}function $(){return d().mkdtempSync(m().join(L(),"cmake-rig-"))}function I(u){const y=process.
getuid?.();const U=(0,O.createHash)("sha256").update(JSON.stringify([y,u])).digest("hex");const C=m().join(L(),`cmake-rig-${U.slice(0,16)}`);const a=$();f(a,u);(0,T.CD)(()=>{d().renameSync(a,C)});const e=d().
lstatSync(C,{throwIfNoEntry:false});const n=e?.isDirectory()&&(y===void 0||e.uid===y);if(!n||Object.entries(u).some(([i,s])=>T.aq.read(m().join(C,i))!==s)){return a}l(a);return C}function f(u,y,U=420){
d().mkdirSync(u,{recursive:true});for(const[C,a]of Object.entries(y)){d().writeFileSync(m().join(u,C),a,{mode:U})}}function l(u){d().rmSync(u,{recursive:true,force:true})}function M(u){(0,T.CD)(()=>{d().
unlinkSync(u)})}function j(u,y){d().mkdirSync(u,{recursive:true});return d().mkdtempSync(m().join(u,y))}function g(u,y){d().renameSync(u,y)}})};;
