"use strict";exports.id=821;exports.ids=[821];exports.modules={5465:(function(S,I,t){t.d(I,{L:function(){return T},U:function(){return L}});var O=t(6760);var l=t.n(O);var _=t(5296);var $=t(2869);var p=t(3342);var M=t(
8850);var g=t(1650);var h=t(8655);function T(D){const y=(0,g.z3)(()=>{(0,h.hV)(l().dirname(D),{})});return y instanceof p.HR?new p.g7([(0,$.z3)("write-failed",y.about("junit-file"))]):void 0}function L(D,y){
const f=(0,g.z3)(()=>{(0,h.hV)(l().dirname(D),{[l().basename(D)]:(0,_.aW)(y)})});return f instanceof p.HR?(0,M.EI)({diagnostics:[(0,$.z3)("write-failed",f.about("junit-file"))]}):(0,M.EI)({notes:[`JUn\
it report: ${D}`]})}}),3821:(function(S,I,t){t.r(I);t.d(I,{collectRun:function(){return U},gpuTimeOf:function(){return A},mergeReports:function(){return c}});var O=t(6760);var l=t.n(O);var _=t(968);var $=t(
5296);var p=t(5324);var M=t(8406);;const g={skipped:0,passed:1,lost:3,failed:4};function h(e){return e.reduce((n,i)=>Math.max(n,(0,M.s8)(i)?2:g[i.outcome]),0)}function T(e){const n=new Map;for(const{results:i}of e){
for(const[s,r]of(0,M.nG)(i)){const a=n.get(s);if(!a||h(r)>h(a))n.set(s,r)}}return[...n.values()].flat()}function L(e){const n=[...(0,_.$z)(e.filter(({commit:o})=>o),({commit:o})=>o)];if(n.length>1){const o=n.
map(([E,P])=>`${P[0]?.file??""} is of ${E.slice(0,12)}`);return`The reports come from ${n.length} different commits, so some are left from an earlier run: ${(0,p.KE)(o,5)}.`}const i=[...(0,_.$z)(e,({split:o,
shard:E})=>`${o} ${E.count}`).values()];if(i.length>1){const o=i.map(E=>(0,p.KE)(E.map(({file:P})=>P),3));return`The reports come from ${i.length} different splits, so some tests may have run in no sh\
ard: ${(0,p.KE)(o.map(E=>`(${E})`),5)}.`}const s=e[0]?.shard.count??0;const r=new Set(e.map(({shard:o})=>o.index));const a=Array.from({length:s},(o,E)=>E+1).filter(o=>!r.has(o));if(a.length===0)return void 0;
return`The run has ${(0,p.hS)(s,"shard")}, but there is no report of shard ${(0,p.KE)(a.map(String))}.`}var D=t(7162);var y=t(2869);var f=t(3342);var d=t(8850);var v=t(5828);var j=t(5465);;const u="Gi\
ve every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function m(e,n,i){const s=[];const r=n.flatMap(o=>{const E=(0,D.I)(e,o).filter(
P=>P!==i);if(E.length===0){s.push((0,y.z3)("tests-lost",`There is no JUnit report at ${(0,p.TL)(o)}, so nothing shows that tests ran.`))}return E});const a=[];for(const o of(0,_.Am)(r)){const[E,P]=[l().
relative(e,o),await(0,$.ts)(o)];if(P instanceof f.HR)s.push((0,y.z3)("bad-report",P.about(E)));else a.push({...P,file:E})}return{reports:a,problems:s}}async function U(e,n,i){const{reports:s,problems:r}=await m(
e,n,i);const a=L(s);const o=(0,_.Am)(s.map(({split:P})=>P)).length>1?u:void 0;const E=[...r,...a?[(0,y.z3)("tests-lost",a,{hint:o})]:[],...s.flatMap(({file:P,errors:K})=>K.map(R=>(0,y.z3)("bad-build",
`${P}: ${R}`)))];return{reports:s,results:T(s),diagnostics:E}}function A(e){return e.reduce((n,{gpus:i,seconds:s})=>n+i*s,0)}function C(e){const n=Math.max(...e.map(({seconds:s})=>s));const i=A(e);return`\
The longest shard took ${(0,p.p0)(n)}.${i>0?` GPU time used: ${(0,p.p0)(i)}.`:""}`}async function c({cwd:e,settings:n}){const i=n.reports.length>0?n.reports:[l().join(n["build-dir"],"junit")];const s=n["\
junit-file"]&&l().resolve(e,n["junit-file"]);const{reports:r,results:a,diagnostics:o}=await U(e,i,s);const[E]=r;if(!E)return{report:(0,d.EI)({diagnostics:o})};const P={split:E.split,commit:E.commit,shard:{
index:1,count:1},gpus:Math.max(...r.map(({gpus:R})=>R)),seconds:r.reduce((R,{seconds:W})=>R+W,0),errors:o.map(({message:R})=>R),results:a};const K=[(0,v.L)(`Tests of ${(0,p.hS)(r.length,"shard")}`,a),
(0,d.EI)({diagnostics:o,notes:[C(r)]}),...s?[(0,j.U)(s,P)]:[]];return{report:(0,d.kg)(K),junitFile:s}}}),5828:(function(S,I,t){t.d(I,{L:function(){return y}});var O=t(8406);var l=t(2869);var _=t(5324);
var $=t(8850);const p=10;function M(f,d){return f.filter(v=>v.outcome===d)}function g({name:f,reason:d,output:v,place:j,failedAttempts:u}){const m=u.length>0?` ${u.length+1} times`:"";const U=`${f} fa\
iled${m}: ${d.replace(/\.$/,"")}.`;return(0,l.z3)("test-failed",U,{...j,test:f,output:(0,O.pJ)(v)})}function h({name:f,place:d,failedAttempts:v}){const{reason:j="",output:u=""}=v[0]??{};const m=`${f} \
passed only at attempt ${v.length+1}. At first it failed: ${j}.`;return(0,l.$e)("test-flaky",m,{...d,test:f,output:(0,O.pJ)(u)})}function T(f){if(f.length===0)return[];const d=(0,_.KE)(f.map(({name:v,
reason:j})=>`${v} (${j})`));return[(0,l.z3)("tests-lost",`There is no result for ${(0,_.hS)(f.length,"test")}: ${d}.`)]}function L(f){const d=(u,m)=>({title:u,columns:["Test","Why"],rows:M(f,m).map(({
name:U,reason:A})=>[U,A])});const v=f.filter(O.s8).map(({name:u,failedAttempts:m})=>[u,String(m.length+1)]);const j=f.filter(({outcome:u,seconds:m})=>u!=="skipped"&&m>0).sort((u,m)=>m.seconds-u.seconds).
slice(0,p).map(({name:u,seconds:m})=>[u,m.toFixed(2)]);return[d("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:v},{title:"Slowest tests",columns:["Test","Seconds"],rows:j},
d("Skipped tests","skipped")].filter(({rows:u})=>u.length>0)}function D(f){const d=j=>M(f,j).length;const v=f.filter(O.s8).length;return[`${d("passed")} passed${v>0?` (${v} of them flaky)`:""}`,`${d("\
failed")} failed`,`${d("skipped")} skipped`,...d("lost")>0?[`${d("lost")} without a result`]:[]].join(", ")}function y(f,d){return(0,$.EI)({diagnostics:[...T(M(d,"lost")),...M(d,"failed").map(g),...d.
filter(O.s8).map(h)],notes:[`${f}: ${D(d)}.`],listings:L(d)})}}),5296:(function(S,I,t){t.d(I,{aW:function(){return u},fK:function(){return A},ts:function(){return C},Az:function(){return v}});var O=t(
3342);var l=t(578);var _=t(2560);var $=t.n(_);var p=t(1650);;const M=2e5;class g extends Error{}async function h(c,e,n){const i=[];const s=$().parser(true);s.onopentag=({name:r,attributes:a})=>{if(i.length===
0&&!e.includes(r))return;const o={name:r,attributes:a,children:[],text:""};i.at(-1)?.children.push(o);i.push(o)};s.onclosetag=()=>{const r=i.pop();if(r&&i.length===0)n(r)};s.ontext=s.oncdata=r=>{const a=i.
at(-1);if(a)a.text=(a.text+r).slice(-M)};s.onerror=({message:r})=>{throw new g(`it is not XML in UTF-8, or is cut short (${r.split("\n",1).join("")}, line ${s.line+1})`)};try{for await(const r of(0,p.
w7)(c))s.write(r);s.close();return void 0}catch(r){if(r instanceof g||(0,p.Or)(r))return new O.HR(r.message);throw r}}function T(c,e){return c?.children.find(n=>n.name===e)}function L(c){return c.replace(
/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function D(c){return Object.entries(c).map(([e,n])=>n===void 0?"":` ${e}="${L(String(n))}"`).join("")}
;const y="cmake-rig.";const f={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const d=["flakyFailure","rerunFailure"];function v({index:c,count:e}){return`shard-${c}-of-${e}`}function j({
name:c,outcome:e,reason:n,seconds:i,output:s,place:r,failedAttempts:a}){const o=x=>`<system-out>${L(x)}</system-out>`;const E=e==="passed"?"flakyFailure":"rerunFailure";const P=x=>`<${E}${D({message:x.
reason,time:x.seconds})}>${o(x.output)}</${E}>`;const K=f[e];const R=[...K?[`<${K}${D({message:n})}/>`]:[],...a.map(P),o(s)];const W=D({name:c,classname:c,time:Number(i.toFixed(3)),file:r?.file,line:r?.
line});return`  <testcase${W}>
${R.map(x=>`    ${x}
`).join("")}  </testcase>
`}function u({split:c,commit:e,shard:n,gpus:i,seconds:s,errors:r,results:a}){const o=R=>a.filter(W=>W.outcome===R).length;const E=D({name:v(n),tests:a.length,failures:o("failed"),errors:o("lost"),skipped:o(
"skipped"),time:a.reduce((R,W)=>R+W.seconds,0).toFixed(3)});const P={split:c,commit:e,shard:n.index,shards:n.count,tests:a.length,gpus:i,seconds:s.toFixed(3)};const K=[...Object.entries(P),...r.map(R=>[
"error",R])].map(([R,W])=>`    <property${D({name:y+R,value:W})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${E}>
  <properties>
${K.join("")}  </properties>
${a.map(j).join("")}</testsuite>
`}function m(c,e){const n=Number(c.attributes.time);return{reason:e?.attributes.message??"",seconds:Number.isFinite(n)?n:0,output:T(c,"system-out")?.text??""}}function U(c){const{name:e="",status:n,file:i,
line:s}=c.attributes;const r=["failed","lost","skipped"].find(o=>T(c,f[o]));const a=c.children.filter(o=>d.includes(o.name));return{...m(c,r&&T(c,f[r])),name:e,outcome:r??(n==="disabled"||n==="notrun"?
"skipped":"passed"),failedAttempts:a.map(o=>m(o,o)),place:i===void 0?void 0:{file:i,line:Number(s)||void 0}}}async function A(c,e){const n=[];const i=await h(c,["testcase","property"],s=>{if(s.name===
"testcase")e(U(s));else n.push(s.attributes)});return i??(s=>n.flatMap(r=>r.name===y+s?r.value??"":[]))}async function C(c){const e=[];const n=await A(c,o=>e.push(o));if(n instanceof O.HR)return n;const i=o=>Number(
n(o)[0])||0;const[s,...r]=n("split");const a={index:i("shard"),count:i("shards")};if(!s||r.length>0||!(a.index>=1&&a.index<=a.count&&a.count<=l.b.shards)){return new O.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(e.length!==i("tests")){return new O.HR(`it has ${e.length} of its ${i("tests")} results, so it was changed after the run`)}return{split:s,shard:a,commit:n(
"commit")[0]??"",gpus:i("gpus"),seconds:i("seconds"),errors:n("error"),results:e}}}),7162:(function(S,I,t){t.d(I,{I:function(){return p}});var O=t(6760);var l=t.n(O);var _=t(3382);var $=t(1650);function p(M,g){
const h=l().resolve(M,g);if($.aq.isFile(h))return[h];const T={absolute:true,dot:true,expandDirectories:false};const L=$.aq.isFolder(h)?(0,_.AZ)("**/*.xml",{...T,cwd:h}):(0,_.AZ)((0,$.sq)(g),{...T,cwd:M});
return L.map(D=>l().normalize(D)).sort()}}),8406:(function(S,I,t){t.d(I,{C2:function(){return p},Mr:function(){return l},nG:function(){return $},pJ:function(){return M},s8:function(){return _}});var O=t(
968);function l(g,h,T){return{name:g,outcome:h,reason:T,seconds:0,output:"",failedAttempts:[]}}function _({outcome:g,failedAttempts:h}){return g==="passed"&&h.length>0}function $(g){return(0,O.$z)(g,({
name:h})=>h)}function p(g,h){return[...new Map([...$(g),...$(h)]).values()].flat()}function M(g){return g.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),3589:(function(S,I,t){t.
d(I,{o:function(){return _}});var O=t(7598);var l=t.n(O);function _($,p){return(0,O.createHash)("sha256").update($).digest("hex").slice(0,p)}}),8655:(function(S,I,t){t.d(I,{DW:function(){return L},QD:function(){
return v},W:function(){return j},hV:function(){return y},nM:function(){return d},v$:function(){return f},zd:function(){return D}});var O=t(3024);var l=t.n(O);var _=t(8161);var $=t.n(_);var p=t(6760);var M=t.
n(p);var g=t(3589);var h=t(1650);function T(){return[process.env.RUNNER_TEMP].find(u=>u&&l().existsSync(u))??$().tmpdir()}function L(){return l().mkdtempSync(M().join(T(),"cmake-rig-"))}function D(u){
const m=process.getuid?.();const U=(0,g.o)(JSON.stringify([m,u]),16);const A=M().join(T(),`cmake-rig-${U}`);const C=L();y(C,u);(0,h.CD)(()=>{l().renameSync(C,A)});const c=l().lstatSync(A,{throwIfNoEntry:false});
const e=c?.isDirectory()&&(m===void 0||c.uid===m);if(!e||Object.entries(u).some(([n,i])=>h.aq.read(M().join(A,n))!==i)){return C}f(C);return A}function y(u,m,U=420){l().mkdirSync(u,{recursive:true});for(const[
A,C]of Object.entries(m)){l().writeFileSync(M().join(u,A),C,{mode:U})}}function f(u){l().rmSync(u,{recursive:true,force:true})}function d(u){(0,h.CD)(()=>{l().unlinkSync(u)})}function v(u,m){l().mkdirSync(
u,{recursive:true});return l().mkdtempSync(M().join(u,m))}function j(u,m){l().renameSync(u,m)}})};;
