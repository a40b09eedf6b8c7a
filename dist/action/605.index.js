"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(N,L,t){t.d(L,{E:function(){return $},x:function(){return y}});var j=t(3342);var M=t(5324);const y=31;function d(h){if(h.kind==="sequence")
return h.parts.every(d);if(h.kind==="choice")return h.parts.some(d);return h.kind!=="byte"&&h.kind!=="+"}function C(h){return h==="*"||h==="+"||h==="?"}class c{text;mostGroups;offset=0;groups=0;constructor(s,u){
this.text=s;this.mostGroups=u}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const u=this.peek();if(!C(u))return s;
if(u!=="?"&&d(s))this.fail(`${u} repeats something that can be empty`);this.offset++;if(C(this.peek()))this.fail(`${this.peek()} follows ${u}`);return{kind:u,part:s}}atom(){const s=this.next();if(C(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const u=s==="\\"?this.next():s;if(u==="")this.fail("it ends with a backslash");const a=u.charCodeAt(0);return{kind:"byte",accepts:m=>m===a}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const u=new Set;if(this.peek()==="]"||this.peek()==="\
-")u.add(this.next().charCodeAt(0));while(!this.skip("]")){const a=this.text.charCodeAt(this.offset-1);const m=this.next();if(m==="")this.fail("a [ is not closed");if(m==="-"&&this.peek()!=="]"&&this.
peek()!==""){const D=this.next().charCodeAt(0);if(D<a)this.fail("a range in [] runs backwards");for(let b=a+1;b<=D;b++)u.add(b)}else u.add(m.charCodeAt(0))}return{kind:"byte",accepts:a=>u.has(a)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const u=this.peek()===s;if(u)this.offset++;return u}fail(s){throw new j.mB(s,this.offset)}}function $(h,s=y){
const u=Buffer.from(h).toString("latin1");const a=(0,j.H2)(()=>new c(u,s).parse());return a instanceof j.HR?new j.HR(`${(0,M.TL)(h)} is not a regular expression of CMake, because ${a.reason}`):a}}),8605:(function(N,L,t){
t.r(L);t.d(L,{makeJunitFolder:function(){return le},readTestRequest:function(){return te},withdrawOldReport:function(){return de}});var j=t(8161);var M=t.n(j);var y=t(6760);var d=t.n(y);var C=t(2869);
var c=t(3342);var $=t(6021);var h=t(5552);var s=t(1650);var u=t(8655);var a=t(6092);var m=t(2375);var D=t(3840);var b=t(7162);var f=t(3866);var E=t(8376);var F=t(977);var U=t(5324);;const k=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const z=24*3600*1e3;function l(e,n){const r=/^\d\d?:\d\d/.test(e)?Date.parse(`${n.toDateString()} ${e}`):NaN;return r-Math.floor((r-n.getTime())/z)*z}const T=e=>e;const g=(e,n)=>d().resolve(n,e);const o=e=>{
const n=(0,F.E)(e);return n instanceof c.HR?n:e.replace(/^-/,"\\-")};function O(e,n){return r=>e.test(r)?r:new c.HR(`${(0,U.TL)(r)} is not ${n}`)}const B=O(/^\d+$/,"a whole number");const H=(e,n)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(d().resolve(n,e))?O(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,n):g(e,n);const K=e=>Number.isNaN(l(e,new Date))?new c.HR(`${(0,U.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const w=[{names:["--tests-regex","-R"],value:o},{names:["--exclude-regex","-E"],value:o},{names:["--label-regex","-L"],value:o},{names:["--label-exclude","-LE"],value:o},
{names:["--fixture-exclude-any","-FA"],value:o},{names:["--fixture-exclude-setup","-FS"],value:o},{names:["--fixture-exclude-cleanup","-FC"],value:o},{names:["--tests-from-file"],value:g,since:"3.29"},
{names:["--exclude-from-file"],value:g,since:"3.29"},{names:["--tests-information","-I"],value:H},{names:["--union","-U"],value:T,bare:"ON"}];const A=[{names:["--build-config","-C"],value:T},{names:["\
--parallel","-j"],value:O(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:g},{names:["--timeout"],value:O(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:K},{names:["--test-load"],value:B},{names:["--repeat"],value:O(k,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:O(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:B},{names:["--interactive-debug-mode"],value:T},{names:["--overwrite"],value:O(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:O(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:g},{names:["--output-junit"],value:g}];const _=(e,n={})=>e.split(/\s+/).map(r=>({...n,names:[r]}));const G=[..._(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),..._(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:T})];const Y=[..._("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),..._("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),..._("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),..._("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),..._(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),..._("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const V=new Map([...w.map(e=>({...e,isFilter:true})),...A,...G,...Y].flatMap(e=>e.names.map(n=>[n,e])));function Q(e,n,r){const[,i=e,P]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const p=V.get(i);if(!p){const X=i.startsWith("--")?(0,U.kp)(i,V.keys()):void 0;return new c.HR(`${(0,U.TL)(e)} is not a flag of CTest that cmake-rig knows`,X)}if(p.refusal)return new c.HR(
`${i} cannot be used, as ${p.refusal}`);const[v=i]=p.names;if(!p.value){return P===void 0?{...p,name:v,value:"",typed:[e],words:[v]}:new c.HR(`${i} takes no value`)}const x=p.bare!==void 0&&(n[0]?.startsWith(
"-")??true);const R=P??(x?p.bare:n.shift());if(R===void 0)return new c.HR(`${i} needs a value`);const W=p.value(R,r);if(W instanceof c.HR)return new c.HR(`${i}: ${W.reason}`);return{...p,name:v,value:W,
typed:[i,R],words:[v,W]}}function J(e,n){const r=[...e];const i=[];let P;for(let p=r.shift();p!==void 0&&p!=="--";p=r.shift()){const v=Q(p,r,n);if(v instanceof c.HR)P??=v;else i.push(v)}return{flags:i,
forTests:r,problem:P}};function Z(e,n){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,n):Number(e)||Infinity}function S(e){const[,n,r]=k.exec(e??"")??[];return n?{mode:n,times:Number(
r)}:void 0}function ie(e){return e===void 0?void 0:Number(e)}function q({flags:e},n){return e.findLast(r=>r.name===n)?.value}function re(e,n){const r=P=>q(e,P)!==void 0;if(r("--quiet"))return"quiet";if(r(
"--verbose"))return"verbose";const i=/^(?:1|on|yes|true|y)$/i.test(n.CTEST_PROGRESS_OUTPUT??"");return r("--progress")||i?"progress":"normal"}function ae(e,n,r){const i=R=>q(e,R);const P=e.flags.filter(
({isFilter:R})=>R);const[p,v]=[i("--stop-time"),i("--repeat-until-fail")];const x=i("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:P,filterText:P.flatMap(({typed:R})=>R.
map(E.ZL)).join(" "),configuration:i("--build-config")||void 0,interactiveMode:i("--interactive-debug-mode"),jobs:Z(i("--parallel"),r),inheritedJobs:Z(n.CTEST_PARALLEL_LEVEL?.trim()||void 0,r),specFile:i(
"--resource-spec-file"),timeout:Number(i("--timeout")??0),stopTime:p===void 0?void 0:l(p,new Date),testLoad:ie(i("--test-load")),repeat:S(v===void 0?i("--repeat"):`until-fail:${v}`),stopsOnFailure:i("\
--stop-on-failure")!==void 0,randomSeed:i("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:R})=>R==="--overwrite").map(R=>R.value),forTests:e.forTests,verbosity:re(e,n),needsEnabledTest:(i(
"--no-tests")??n.CTEST_NO_TESTS_ACTION)==="error",logFile:i("--output-log")}};const ee=e=>new c.g7([(0,C.z3)("bad-usage",e)]);function oe({folder:e,preset:n},r){const[i,P]=[J(n?.args??[],e),J(r["ctest\
-args"],e)];const p=(v,{problem:x})=>x&&ee(x.about(v));return{flags:[...i.flags,...P.flags],forTests:[...n?.forTests??[],...P.forTests],problem:p("preset",i)??p("ctest-args",P)}}function ue(e,n){if(e["\
dry-run"]&&e.archive){return ee("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(n)?ee(`junit-file: ${n} is a folder. Name a file in it.`):void 0}function le({
junitFile:e}){const n=(0,s.z3)(()=>{(0,u.hV)(d().dirname(e),{})});return n instanceof c.HR?new c.g7([(0,C.z3)("write-failed",n.about("junit-file"))]):void 0}async function te(e,n){const r=await(0,f.w)(
e,n);const i=r instanceof c.HR?{folder:d().resolve(e,n["build-dir"]??h.PZ),label:""}:r;const P=oe(i,n);const p=d().join(i.folder,"junit",`${(0,m.Az)(n.shard)}.xml`);const v=d().resolve(e,n["junit-file"]??
q(P,"--output-junit")??p);const x=await(0,b.t)(e,n.timings);const R=await(0,D.A)(v);if(!(R instanceof c.HR)&&!n["dry-run"]){const I=x.includes(v);const se=(0,D.n)(v,R,n["rerun-failed"]||I);if(se)return se}
if(r instanceof c.HR)return r;const W=(0,a.VZ)({...process.env,...r.preset?.variables});const X=P.problem??ue(n,v);if(X)return X;const ne=ae(P,W,M().availableParallelism());const fe=s.aq.list(d().dirname(
v)).filter(I=>I.endsWith(".xml")).map(I=>d().join(d().dirname(v),I));const ce=[i.folder,v,ne.logFile,n.archive].flatMap(I=>I??[]);const me=[...ce.map(I=>d().resolve(e,I)),...fe,...x];return{build:i,junitFile:v,
args:ne,variables:W,ownFiles:me,earlier:n["rerun-failed"]?R:void 0}}async function de(e){await te((0,$.r0)(e).cwd,e)}}),4254:(function(N,L,t){t.d(L,{U:function(){return z}});var j=t(3024);var M=t.n(j);
var y=t(6760);var d=t.n(y);var C=t(2869);var c=t(3342);var $=t(5324);var h=t(1650);var s=t(2375);var u=t(8406);var a=t(6877);const m=32e3;const D=500;function b(l,T){const g=l.filter(([,o])=>o!==void 0).
map(([o,O])=>`${T}  <property${(0,a.$v)({name:s.H3+o,value:(0,$.ml)(String(O),m)})}/>
`);return g.length>0?`${T}<properties>
${g.join("")}${T}</properties>
`:""}const f=l=>`<system-out>${(0,a.X)(l)}</system-out>`;function E({outcome:l,reason:T,output:g}){const o=s.wK[l];if(!o)return[];const O=`<${o}${(0,a.$v)({message:T})}`;return[l==="skipped"?`${O}/>`:
`${O}>${(0,a.X)((0,u.pJ)(g))}</${o}>`]}function F(l){const{name:T,id:g,outcome:o,seconds:O,output:B,place:H,failedAttempts:K,cause:w,command:A,gpusNeeded:_}=l;const G=o==="passed"?"flakyFailure":"reru\
nFailure";const Y=S=>`<${G}${(0,a.$v)({message:S.reason,time:S.seconds.toFixed(3)})}>${f(S.output)}</${G}>`;const V=[...E(l),...K.map(Y),f(B)];const Q=(0,a.$v)({name:(0,$.ml)(T,m),classname:g,time:Number(
O.toFixed(3)),file:H?.file,line:H?.line});const J=A&&A.length<=m?A:void 0;const Z=b([["cause",w],["command",J],["gpus-needed",_]],"    ");return`  <testcase${Q}>
${Z}${V.map(S=>`    ${S}
`).join("")}  </testcase>
`}function U(l,T){const g=(0,a.$v)({name:`cmake-rig error ${T+1}`,classname:s.ZG,time:0});const o=(0,$.ml)(l,m);return`  <testcase${g}>
    <error${(0,a.$v)({message:o})}/>
  </testcase>
`}function k(l){const{provenance:T,shard:g,results:o,errors:O}=l;const B=A=>o.filter(_=>_.outcome===A).length;const H=(0,a.$v)({name:(0,s.Az)(g),tests:o.length+O.length,failures:B("failed"),errors:B("\
lost")+O.length,skipped:B("skipped"),time:o.reduce((A,_)=>A+_.seconds,0).toFixed(3)});const K=l.packedSplit.match(new RegExp(`.{1,${m}}`,"g"))??[];const w=[["split",l.split],...Object.entries(T),["sha\
rd",g.index],["shards",g.count],["merged",l.isMerged?"true":void 0],["tests",o.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...O.map(A=>["error",A]),...l.warnings.
map(({code:A,message:_})=>["warning",`${A}: ${_}`]),...K.map(A=>["packed-split",A])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${H}>
${b(w,"  ")}`}function z(l,T){const g=(0,h.z3)(()=>{M().mkdirSync(d().dirname(l),{recursive:true});M().writeFileSync(l,k(T));for(let o=0;o<T.results.length;o+=D){M().appendFileSync(l,T.results.slice(o,
o+D).map(F).join(""))}M().appendFileSync(l,`${T.errors.map(U).join("")}</testsuite>
`)});return g instanceof c.HR?(0,C.z3)("write-failed",g.about("junit-file")):void 0}}),3840:(function(N,L,t){t.d(L,{A:function(){return s},n:function(){return u}});var j=t(3024);var M=t.n(j);var y=t(2869);
var d=t(3342);var C=t(1650);var c=t(5962);var $=t(4254);const h="This report is out of date. A later run began, and did not get as far as its own report.";async function s(a){if(!C.aq.isFile(a))return new d.
HR("there is no such file");const m=await(0,c.t)(a);return m instanceof d.HR?m:{...m,errors:m.errors.filter(D=>D!==h)}}function u(a,m,D){const b=!D&&!((0,C.z3)(()=>{M().unlinkSync(a)})instanceof d.HR);
const f=b?void 0:(0,$.U)(a,{...m,errors:[...m.errors,h]});const E="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return f&&new d.g7([(0,y.z3)(f.code,f.message,
{hint:E})])}}),3866:(function(N,L,t){t.d(L,{NF:function(){return b},sX:function(){return s},w:function(){return a}});var j=t(6760);var M=t.n(j);var y=t(2869);var d=t(3342);var C=t(5324);var c=t(5552);
var $=t(1650);var h=t(6906);const s="CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function a(f,E){const F=E.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset(
(0,h.g8)(f),E.preset);if(F instanceof d.HR){return new d.g7([(0,y.z3)("bad-usage",F.about("preset"))])}const U=E["build-dir"]??(F?M().relative(f,F.build)||".":c.PZ);return{folder:M().resolve(f,U),label:`\
build-dir ${(0,C.TL)(U)}`,preset:F}}const m=f=>$.aq.isFile(M().join(f,"CMakeCache.txt"));function D(f){if($.aq.isFile(M().join(f,s)))return[f];return $.aq.list(f).filter(E=>!u.includes(E)).sort().map(
E=>M().join(f,E)).filter(E=>$.aq.realPath(E)===E&&!m(E)).flatMap(E=>D(E))}function b(f){if(!$.aq.isFolder(f)){return new d.HR("the folder does not exist. Configure and build first, or name another fol\
der in build-dir")}if($.aq.isFile(M().join(f,s)))return[f];const E=m(f)?D($.aq.realPath(f)):[];return E.length>0?E:new d.HR("it has no tests. Configure a project that calls enable_testing()")}})};;
