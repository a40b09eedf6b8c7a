"use strict";exports.id=671;exports.ids=[671,513];exports.modules={977:(function(Z,G,c){c.d(G,{E:function(){return I},x:function(){return R}});var B=c(3342);var M=c(5324);const R=31;function $(m){if(m.kind==="sequ\
ence")return m.parts.every($);if(m.kind==="choice")return m.parts.some($);return m.kind!=="byte"&&m.kind!=="+"}function N(m){return m==="*"||m==="+"||m==="?"}class b{text;mostGroups;offset=0;groups=0;constructor(u,f){
this.text=u;this.mostGroups=f}parse(){const u=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return u}choice(){const u=[this.sequence()];while(this.skip("|"))u.push(this.sequence());return{
kind:"choice",parts:u}}sequence(){const u=[];while(!["","|",")"].includes(this.peek()))u.push(this.repeated(this.atom()));return{kind:"sequence",parts:u}}repeated(u){const f=this.peek();if(!N(f))return u;
if(f!=="?"&&$(u))this.fail(`${f} repeats something that can be empty`);this.offset++;if(N(this.peek()))this.fail(`${this.peek()} follows ${f}`);return{kind:f,part:u}}atom(){const u=this.next();if(N(u))
this.fail(`${u} follows nothing`);if(u==="^")return{kind:"start"};if(u==="$")return{kind:"end"};if(u===".")return{kind:"byte",accepts:()=>true};if(u==="[")return this.set();if(u==="(")return this.group();
const f=u==="\\"?this.next():u;if(f==="")this.fail("it ends with a backslash");const g=f.charCodeAt(0);return{kind:"byte",accepts:h=>h===g}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const u=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return u}set(){const u=this.skip("^");const f=new Set;if(this.peek()==="]"||this.peek()==="\
-")f.add(this.next().charCodeAt(0));while(!this.skip("]")){const g=this.text.charCodeAt(this.offset-1);const h=this.next();if(h==="")this.fail("a [ is not closed");if(h==="-"&&this.peek()!=="]"&&this.
peek()!==""){const A=this.next().charCodeAt(0);if(A<g)this.fail("a range in [] runs backwards");for(let F=g+1;F<=A;F++)f.add(F)}else f.add(h.charCodeAt(0))}return{kind:"byte",accepts:g=>f.has(g)!==u}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(u){const f=this.peek()===u;if(f)this.offset++;return f}fail(u){throw new B.mB(u,this.offset)}}function I(m,u=R){
const f=Buffer.from(m).toString("latin1");const g=(0,B.H2)(()=>new b(f,u).parse());return g instanceof B.HR?new B.HR(`${(0,M.TL)(m)} is not a regular expression of CMake, because ${g.reason}`):g}}),2259:(function(Z,G,c){
c.d(G,{A7:function(){return A},Oj:function(){return m},S:function(){return u},WY:function(){return F},c3:function(){return h},d_:function(){return f},g1:function(){return _},gM:function(){return C}});
var B=c(2869);var M=c(3342);var R=c(5324);var $=c(351);var N=c(3915);const b={scalar:"a single value",list:"a list",map:"a map of keys and values"};function I(T){return T.kind==="scalar"&&T.isNull}function m(T,P,L,S){
if(T.kind===P)return true;const E=I(T)?"empty":b[T.kind];S(T,`${L} must be ${b[P]}, but is ${E}.`);return false}function u(T,P){return{schema:T.schema,read(L,S,E){const D=T.read(L,S,E);const k=D===void 0?
void 0:P(D);if(!(k instanceof M.HR))return k;E(L,k.about(S));return void 0}}}function f(T){const P={schema:T.schema,read:(L,S,E)=>m(L,"scalar",S,E)?L.text:void 0};return u(P,L=>T.parse(L))}function g(T){
return!T.includes(void 0)}function h(T){return{schema:{anyOf:[{type:"array",items:T.schema},T.schema]},read(P,L,S){const E=P.kind==="list"?P.items:[P];const D=E.map(k=>T.read(k,L,S));return g(D)?D:void 0}}}
function A(T,P=$.Yj){const L=f(P);return{schema:{type:"object",additionalProperties:T.schema},read(S,E,D){if(!m(S,"map",E,D))return void 0;const k=S.entries.map(d=>{const o=L.read(d.key,E,D);const i=T.
read(d.value,d.key.text,D);return o===void 0||i===void 0?void 0:[o,i]});return g(k)?new Map(k):void 0}}}function F(T,P){return{...P,schema:{description:T,...P.schema}}}function _(T,P=[]){const L=new Map(
Object.entries(T));const S=Object.fromEntries([...L].map(([E,D])=>[E,D.schema]));return{schema:{type:"object",properties:S,required:P,additionalProperties:false},read(E,D,k){if(!m(E,"map",D,k))return void 0;
const d=new Map;for(const{key:a,value:p}of E.entries){const O=L.get(a.text);if(!O){const y=(0,M.a)(a.text,[...L.keys()]);k(a,y.about(`Unknown key in ${D}`));d.set(y.suggestion??a.text,void 0);d.set(a.
text,void 0)}else if(!I(p))d.set(a.text,O.read(p,a.text,k))}const o=P.filter(a=>!d.has(a));if(o.length>0)k(E,`${D} needs ${(0,R.KE)(o)}.`);const i=o.length===0&&g([...d.values()]);return i?Object.fromEntries(
d):void 0}}}function C(T,P,L){const S=(0,N.h)(T.text);if(S instanceof M.HR){const o=`This is not valid YAML: ${S.reason}.`;const i="A value that has one of * [ ] { } , : # may need single quotes.";return{
value:void 0,problems:[(0,B.z3)(L,o,{...T.place(S.offset),hint:i})]}}const E=new Map;const D=(o,i)=>{const a=`${o.kind} ${o.offset}`;if(E.has(a))return;const p=T.place(o.offset,o.kind==="scalar"?o.end:
void 0);E.set(a,(0,B.z3)(L,i,p))};const k={kind:"map",offset:T.start,entries:[]};const d=P.read(S&&!I(S)?S:k,"the file",D);return{value:d,problems:[...E.values()]}}}),3915:(function(Z,G,c){c.d(G,{h:function(){
return I}});var B=c(3243);var M=c(3342);var R=c(578);var $=c(5324);class N{text;events;index=0;offset=0;size=0;anchors=new Map;constructor(u,f){this.text=u;this.events=f}document(){if(this.events[this.
index++]?.type!==B.hy.DOCUMENT)return void 0;const u=this.next();this.index++;const f=this.document();if(f&&!(f.kind==="scalar"&&f.isNull)){throw new M.mB("a second YAML document starts here, and only\
 one is read",f.offset)}return u}next(){const u=this.events[this.index++];if(!u||u.type===B.hy.POP||u.type===B.hy.DOCUMENT)return void 0;const f=u.anchorStart<0?"":this.text.slice(u.anchorStart,u.anchorEnd);
if(u.type===B.hy.ALIAS)return this.alias(f,u.anchorStart);if(u.tagStart>=0&&!this.text.startsWith("!!",u.tagStart)){throw new M.mB("! starts a YAML tag here; put the value in quotes",u.tagStart)}const g=this.
size;let h;if(u.type===B.hy.SCALAR){const A=(0,B.KE)(this.text,u);const F=u.style===B.jK.PLAIN&&/^(?:~|null)?$/.test(A);if(u.valueStart>=0)this.offset=u.valueStart;h={kind:"scalar",offset:this.offset,
end:u.valueEnd,text:A,isNull:F};this.grow(1+(A.length>>5),this.offset)}else{this.offset=u.start;this.grow(1,u.start);h=u.type===B.hy.SEQUENCE?this.list(u.start):this.map(u.start)}if(f)this.anchors.set(
f,{node:h,size:this.size-g});return h}alias(u,f){const g=this.anchors.get(u);if(!g)throw new M.mB(`no anchor ${(0,$.TL)(u)} is complete before here`,f);this.grow(g.size,f);return g.node}grow(u,f){this.
size+=u;if(this.size<=R.b.yamlNodes)return;const g=`with its aliases expanded, the file passes the limit of ${R.b.yamlNodes} values`;throw new M.mB(g,f)}list(u){const f=[];for(let g=this.next();g;g=this.
next())f.push(g);return{kind:"list",offset:u,items:f}}map(u){const f=new Map;const g=[];for(let h=this.next();h;h=this.next()){const A=this.next()??h;if(h.kind!=="scalar")throw new M.mB("a key must be\
 plain text",h.offset);if(f.has(h.text))throw new M.mB(`${(0,$.TL)(h.text)} is given twice`,h.offset);if(h.text!=="<<")f.set(h.text,{key:h,value:A});else g.push(A)}for(const h of g.flatMap(A=>A.kind===
"list"?A.items:A)){if(h.kind!=="map")throw new M.mB("<< can only merge a map",h.offset);for(const A of h.entries){if(!f.has(A.key.text))f.set(A.key.text,A)}}return{kind:"map",offset:u,entries:[...f.values()]}}}
function b(m,u){const f=m.mark?.position??0;const g=u.slice(u.lastIndexOf("\n",f)+1,f+1);if(g.endsWith("${")){return new M.CM("inside { } or [ ], YAML needs quotes around a value with ${...}",f-1)}const h=/[\n :-]\u00a0/.
exec(u)?.index;if(h!==void 0){return new M.CM("this is a no-break space, which YAML does not take for a space",h+1)}return new M.CM(m.reason,f)}function I(m){try{const u=(0,B.PH)(m,{maxDepth:R.b.yamlNesting});
return(0,M.H2)(()=>new N(m,u).document())}catch(u){if(u instanceof B.tB)return b(u,m);throw u}}}),5828:(function(Z,G,c){c.d(G,{L:function(){return L},s:function(){return P}});var B=c(968);var M=c(8406);
var R=c(2869);var $=c(5324);var N=c(8850);const b=10;const I=3;const m=500;const u=1e4;const f=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;
function g(S){return(0,M.pJ)(S.slice(-u).replace(f,""))}function h(S,E){return S.filter(D=>D.outcome===E)}function A({name:S,reason:E,output:D,place:k,command:d,failedAttempts:o}){const i=o.length>0?`\
 ${o.length+1} times`:"";const a=`${(0,$.ml)(S,m)} failed${i}: ${E.replace(/\.$/,"")}.`;return(0,R.z3)("test-failed",a,{...k,test:S,output:g(D),command:d})}function F(S){return[...(0,B.$z)(S,E=>E.cause??
E).values()].flatMap(E=>{const[D,...k]=E;if(!D||E.length<I)return E.map(A);const d=(0,$.KE)(k.map(({name:o})=>(0,$.ml)(o,m)),5);return{...A(D),hint:`${k.length} more tests failed in the same way: ${d}\
.`}})}function _({name:S,place:E,failedAttempts:D}){const{reason:k="",output:d=""}=D[0]??{};const o=`${S} passed only at attempt ${D.length+1}. At first it failed: ${k}.`;return(0,R.$e)("test-flaky",o,
{...E,test:S,output:g(d)})}function C(S){if(S.length===0)return[];const E=S.toSorted((k,d)=>d.seconds-k.seconds);const D=(0,$.KE)(E.map(({name:k,reason:d})=>`${k} (${d})`));return[(0,R.z3)("tests-lost",
`There is no result for ${(0,$.hS)(S.length,"test")}: ${D}.`)]}function T(S){const E=(d,o)=>({title:d,columns:["Test","Why"],rows:h(S,o).map(({name:i,reason:a})=>[i,a])});const D=S.filter(M.s8).map(({
name:d,failedAttempts:o})=>[d,String(o.length+1)]);const k=S.filter(({outcome:d,seconds:o})=>d!=="skipped"&&o>0).sort((d,o)=>o.seconds-d.seconds).slice(0,b).map(({name:d,seconds:o})=>[d,o.toFixed(2)]);
return[E("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",columns:["Test","Seconds"],rows:k},E("Skipped tests","skipped")].filter(({rows:d})=>d.
length>0)}function P(S){const E=k=>h(S,k).length;const D=S.filter(M.s8).length;return[`${E("passed")} passed${D>0?` (${D} of them flaky)`:""}`,`${E("failed")} failed`,`${E("skipped")} skipped`,...E("l\
ost")>0?[`${E("lost")} without a result`]:[]].join(", ")}function L(S,E){return(0,N.EI)({diagnostics:[...C(h(E,"lost")),...F(h(E,"failed")),...E.filter(M.s8).map(_)],notes:[`${S}: ${P(E)}.`],listings:T(
E)})}}),8758:(function(Z,G,c){c.d(G,{S:function(){return D},B:function(){return k}});var B=c(6760);var M=c.n(B);var R=c(968);var $=c(2869);var N=c(3342);var b=c(5324);var I=c(5962);var m=c(8406);var u=c(
4884);;const f={skipped:0,passed:1,flaky:2,lost:3,failed:4};function g(d){return d.reduce((o,i)=>Math.max(o,f[(0,m.s8)(i)?"flaky":i.outcome]),0)}function h(d){const o=new Map;for(const{results:i}of d){
for(const[a,p]of(0,m.$H)(i)){const O=o.get(a);if(!O||g(p)>g(O))o.set(a,p)}}return[...o.values()].flat()}function A(d,o,i){const a=[...(0,R.$z)(d,i)];if(a.length<2)return void 0;const p=a.map(([y,[w]])=>`${w?.
file??""} ${y}`);const O=`The reports come from ${a.length} different ${o}, so they are not of one run: ${(0,b.KE)(p,5)}.`;return(0,$.z3)("tests-lost",O)}function F(d){const o=d.filter(({provenance:i})=>i.
commit);return A(o,"commits",({provenance:i})=>`is of ${i.commit.slice(0,12)}`)??A(o,"states of the sources",({provenance:{changes:i}})=>i?`has the uncommitted changes ${i.slice(0,8)}`:"has no uncommi\
tted changes")??A(d,"configurations",({provenance:i})=>`is of ${i.configuration||"none"}`)}function _(d){const o=[...(0,R.$z)(d,({split:w,shard:K})=>`${w} ${K.count}`).values()];const[i,a]=o.map(([w])=>w);
if(!i||!a)return void 0;const p=o.map(w=>`(${(0,b.KE)(w.map(({file:K})=>K),3)})`);const O=`The reports come from ${o.length} different splits, so some tests may have run in no shard: ${(0,b.KE)(p,5)}.\
 ${(0,u.bk)(i,a)}`;const y="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,$.z3)("tests-lost",O.trimEnd(),{hint:y})}function C(d){
const o=d[0]?.shard.count??0;const i=new Set(d.map(({shard:p})=>p.index));const a=Array.from({length:o},(p,O)=>O+1).filter(p=>!i.has(p));if(a.length===0)return void 0;return(0,$.z3)("tests-lost",`The \
run has ${(0,b.hS)(o,"shard")}, but there is no report of shard ${(0,b.KE)(a.map(String))}.`)}function T(d,o){const i=Math.max(...d.map(O=>O.mostGpus));const a=o.filter(({gpusNeeded:O=Infinity})=>O<=i).
map(({name:O})=>O);if(a.length===0)return void 0;const p=`These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${(0,b.KE)(a)}.`;return(0,$.z3)("tests-los\
t",p,{hint:"Run all shards on runners with equally many GPUs."})}function P(d,o){return F(d)??_(d)??C(d)??T(d,o)}var L=c(7162);;async function S(d,o,i){const a=new Map;const p=[];for(const O of(0,R.Am)(
o)){let y=false;for(const w of(await(0,L.I)(d,O)).filter(K=>K!==i)){const[K,W]=[M().relative(d,w),await(0,I.t)(w)];if(!(W instanceof N.HR)&&W.isMerged&&w!==M().resolve(d,O)){continue}y=true;if(W instanceof
N.HR)p.push((0,$.z3)("bad-report",W.about(K)));else a.set(w,{...W,file:K})}if(!y){p.push((0,$.z3)("tests-lost",`There is no JUnit report of a shard at ${(0,b.TL)(O)}, so nothing shows that tests ran.`))}}
return{reports:[...a.values()],problems:p}}function E(d){const o=d.flatMap(({shard:i,warnings:a})=>a.map(p=>({...p,shard:i})));return[...(0,R.$z)(o,({message:i})=>i).values()].flatMap(([i,...a])=>{if(!i)
return[];const p=(0,R.Am)([i,...a].map(({shard:y})=>y.index)).sort((y,w)=>y-w);const O=`${p.length>1?"Shards":"Shard"} ${(0,b.KE)(p.map(String),8)}: `;return(0,$.$e)(i.code,(i.shard.count>1?O:"")+i.message)})}
async function D(d,o,i){const{reports:a,problems:p}=await S(d,o,i);const O=h(a);const y=P(a,O);const w=a.flatMap(({file:K,errors:W})=>W.map(J=>(0,$.z3)("bad-build",`${K}: ${J}`)));return{reports:a,results:O,
diagnostics:[...p,...y?[y]:[],...w,...E(a)]}}function k(d){return d.reduce((o,{gpus:i,seconds:a})=>o+i*a,0)}}),4884:(function(Z,G,c){c.d(G,{KY:function(){return I},bk:function(){return u},us:function(){
return b}});var B=c(8522);var M=c.n(B);var R=c(5324);var $=c(3589);const N=256*1024*1024;function b(f){return(0,$.o)(JSON.stringify(f),16)}function I(f){return(0,B.deflateRawSync)(JSON.stringify(f)).toString(
"base64")}function m(f){try{const g=(0,B.inflateRawSync)(Buffer.from(f,"base64"),{maxOutputLength:N});return new Map(JSON.parse(g.toString()))}catch{return void 0}}function u(f,g){const[h,A]=[m(f.packedSplit),
m(g.packedSplit)];if(!h||!A)return"";const F=[...h.keys(),...A.keys()].find(T=>h.has(T)!==A.has(T));if(F!==void 0){const[T,P]=h.has(F)?[f,g]:[g,f];return`${T.file} knows the test ${(0,R.TL)(F)}, and ${P.
file} does not.`}const[_,C]=[...h].find(([T,P])=>A.get(T)!==P)??[];return _===void 0?"":`${f.file} has the test ${(0,R.TL)(_)} in shard ${String(C)}, and ${g.file} has it in shard ${String(A.get(_))}.`}}),
9589:(function(Z,G,c){c.d(G,{bQ:function(){return d},f3:function(){return u},yr:function(){return I}});var B=c(6760);var M=c.n(B);var R=c(977);var $=c(3342);var N=c(5324);var b=c(1650);const I=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const m=24*3600*1e3;function u(o,i){const a=/^\d\d?:\d\d/.test(o)?Date.parse(`${i.toDateString()} ${o}`):NaN;return a-Math.floor((a-i.getTime())/m)*m}const f=o=>o;const g=(o,i)=>M().resolve(i,o);const h=o=>{
const i=(0,R.E)(o);return i instanceof $.HR?i:o.replace(/^-/,"\\-")};function A(o,i){return a=>o.test(a)?a:new $.HR(`${(0,N.TL)(a)} is not ${i}`)}const F=A(/^\d+$/,"a whole number");const _=(o,i)=>/^[\d,]+$/.
test(o)||!b.aq.isFile(M().resolve(i,o))?A(/^[\d,]+$/,"a list of test numbers, or a file that has one")(o,i):g(o,i);const C=o=>Number.isNaN(u(o,new Date))?new $.HR(`${(0,N.TL)(o)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):o;const T=[{names:["--tests-regex","-R"],value:h},{names:["--exclude-regex","-E"],value:h},{names:["--label-regex","-L"],value:h},{names:["--label-exclude","-LE"],value:h},
{names:["--fixture-exclude-any","-FA"],value:h},{names:["--fixture-exclude-setup","-FS"],value:h},{names:["--fixture-exclude-cleanup","-FC"],value:h},{names:["--tests-from-file"],value:g,since:"3.29"},
{names:["--exclude-from-file"],value:g,since:"3.29"},{names:["--tests-information","-I"],value:_},{names:["--union","-U"],value:f,bare:"ON"}];const P=[{names:["--build-config","-C"],value:f},{names:["\
--parallel","-j"],value:A(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:g},{names:["--timeout"],value:A(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:C},{names:["--test-load"],value:F},{names:["--repeat"],value:A(I,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:A(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:F},{names:["--interactive-debug-mode"],value:f},{names:["--overwrite"],value:A(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:A(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:g},{names:["--output-junit"],value:g}];const L=(o,i={})=>o.split(/\s+/).map(a=>({...i,names:[a]}));const S=[...L(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...L(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:f})];const E=[...L("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...L("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...L("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...L("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...L(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...L("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const D=new Map([...T.map(o=>({...o,isFilter:true})),...P,...S,...E].flatMap(o=>o.names.map(i=>[i,o])));function k(o,i,a){const[,p=o,O]=/^(-j)(\d+)$/.exec(o)??/^(-[^=]+)=([^]*)$/.
exec(o)??[];const y=D.get(p);if(!y){const V=p.startsWith("--")?(0,N.kp)(p,D.keys()):void 0;return new $.HR(`${(0,N.TL)(o)} is not a flag of CTest that cmake-rig knows`,V)}if(y.refusal)return new $.HR(
`${p} cannot be used, as ${y.refusal}`);const[w=p]=y.names;if(!y.value){return O===void 0?{...y,name:w,value:"",typed:[o],words:[w]}:new $.HR(`${p} takes no value`)}const K=y.bare!==void 0&&(i[0]?.startsWith(
"-")??true);const W=O??(K?y.bare:i.shift());if(W===void 0)return new $.HR(`${p} needs a value`);const J=y.value(W,a);if(J instanceof $.HR)return new $.HR(`${p}: ${J.reason}`);return{...y,name:w,value:J,
typed:[p,W],words:[w,J]}}function d(o,i){const a=[...o];const p=[];let O;for(let y=a.shift();y!==void 0&&y!=="--";y=a.shift()){const w=k(y,a,i);if(w instanceof $.HR)O??=w;else p.push(w)}return{flags:p,
forTests:a,problem:O}}}),2513:(function(Z,G,c){c.d(G,{Git:function(){return L}});var B=c(6760);var M=c.n(B);var R=c(3342);var $=c(5324);var N=c(968);var b=c(1650);var I=c(8902);;const m=[...["--litera\
l-pathspecs","-c","log.diffMerges=separate","-c","log.follow=false"],...["log","--stdin","--topo-order","--parents","--format=commit %H %P","-z"],...["--raw","-m","--root","--no-abbrev","--no-renames",
"--no-show-signature","--no-color"]];const u=/\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy;function f(d){const o=[];for(const[,i,a,p,O=""]of d.matchAll(u)){const[y="",...w]=i?.trim().
split(" ")??[];const K=o.at(-1);if(i===void 0)K?.changed.set(O,a?.startsWith("100")?p:void 0);else if(y!==K?.id)o.push({id:y,parents:w,changed:new Map})}return o}var g=c(9784);var h=c(9053);;const A=/^(?:[\da-f]{40}|[\da-f]{64})$/;
const F=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const _=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const C=["--deepen=32","--deepen=256","--deepen=2048","--unshallow"];const T=/^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm;
const P={"120000":"link","160000":"checkout"};class L{root;fetchSettings;constructor(o,i=[]){this.root=o;this.fetchSettings=i}async resolve(o){if(A.test(o)){const w=await this.listPresent([o]);if(w instanceof
R.HR)return w;const K=w.size===0&&await this.fetch([o],await this.leastDepth());if(K)return K}const i=await this.lookUp(o);const a=F.exec(o)?.[1];const p=i instanceof R.HR||S();if(!a||!p)return i;const O=i instanceof
R.HR?await this.leastDepth():[];const y=await this.fetch([a==="HEAD"?a:`refs/heads/${a}`],O);return y??this.lookUp("FETCH_HEAD")}async mergeBase(o,i){for(const p of C){if(!await this.isShallow())break;
const O=await this.answer(["rev-list","--max-parents=0",`${o}...${i}`]);if(O==="")break;const y=await this.fetch([o,i],[p]);if(y)return y}const a=await this.answer(["merge-base",o,i]);return a??new R.
HR("the two branches share no commit")}parents=(0,N.RZ)(async()=>{const{stdout:o}=await this.git(["cat-file","commit","HEAD"]);const i=o.toString().split("\n\n",1).join("");return i.match(/(?<=^parent )\w+/gm)??
[]});async tree(o,i){const a=["ls-tree","-r","-z","--full-tree",o];return this.listedTree(a,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,i)}async filesChangedSince(o){const i=["-r","--name-only","--no-renames","--i\
gnore-submodules=none","-z"];const a=await this.git(["diff-tree",...i,o,"HEAD","--"]);return a.status===0?a.stdout.toString().split("\0").filter(Boolean):(0,g.g)("git",a)}async log(o,i){const a=await this.
git(m,D([o,"--",...i]));return a.status===0?f(a.stdout.toString()):(0,g.g)("git",a)}async checkoutTimes(o){const i=async y=>await this.answer(["--literal-pathspecs",...y,"--",...o])??"";const[a,p]=await Promise.
all([i(["ls-files","--debug","-z"]),i(["diff-index","--cached","--name-only","-z","HEAD"])]);const O=new Map;for(const[,y="",w,K]of a.matchAll(T)){O.set(y,Number(w)*1e3+Math.floor(Number(K)/1e6))}for(const y of p.
split("\0"))O.delete(y);return O}async filesLeftOut(o){if(!this.hasStateFile("info/sparse-checkout"))return void 0;const i=["ls-files","-t","--stage","-z"];return this.listedTree(i,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,
o)}async conflictedFiles(o,i){const a=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${o}\\t([^\\0]+)\\0`,"g");return this.listedTree(["ls-files","--unmerged","-z"],a,i)}async openMerge(){if(this.hasStateFile("M\
ERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const i of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(this.hasStateFile(i))return{ancestor:`${i}^`,ours:"HEAD",theirs:i}}const o=/^commit (\w+)/m.exec(
this.readStateFile("SQUASH_MSG")??"")?.[1];return o===void 0?void 0:this.mergeOf("HEAD",o)}async mergeOf(o,i){const a=await this.answer(["merge-base",o,i]);return a===void 0?void 0:{ancestor:a,ours:o,
theirs:i}}async isNew(){return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}readStateFile(o){const i=(0,I.qb)(this.root);return i&&b.aq.read(M().join(i,o))}hasStateFile(o){return this.
readStateFile(o)!==void 0}async answer(o){const{status:i,stdout:a}=await this.git(o);return i===0?a.toString().trim():void 0}async listedTree(o,i,a){const p=await this.git(o);if(p.status!==0)return(0,
g.g)("git",p);const O=Array.from(p.stdout.toString().matchAll(i),([,W="",J="",V=""])=>({file:V,id:J,kind:P[W]??"file"}));const y=O.filter(({kind:W,file:J})=>W==="file"&&a(J));const w=await this.readBlobs(
(0,N.Am)(y.map(({id:W})=>W)));if(w instanceof R.HR)return w;const K=new Map;for(const{file:W,id:J}of y){const V=w.get(J);if(!V)return new R.HR(`the checkout lacks its version of ${(0,$.TL)(W)}`);K.set(
W,V)}return(0,h.g7)(O.map(({file:W,kind:J})=>[W,J]),K)}async readBlobs(o){const i=await this.listPresent(["--objects","--stdin"],D(o));if(i instanceof R.HR)return i;const a=o.filter(y=>!i.has(y));const p=a.
length>0&&await this.fetchBlobs(a);if(p)return p;const O=await this.git(["cat-file","--batch"],D(o));return O.status===0?k(O.stdout):(0,g.g)("git",O)}async listPresent(o,i){const a=["--no-walk","--mis\
sing=allow-any","--ignore-missing"];const p=await this.git(["rev-list",...a,...o],i);if(p.status!==0)return(0,g.g)("git",p);return new Set(p.stdout.toString().match(/^\w+/gm))}async lookUp(o){const i=[
"rev-parse","--verify","--quiet","--end-of-options",`${o}^{commit}`];const a=await this.git(i);if(a.status===1)return new R.HR(`git knows no commit ${(0,$.TL)(o)}`);return a.status===0?a.stdout.toString().
trim():(0,g.g)("git",a)}async isShallow(){return await this.answer(["rev-parse","--is-shallow-repository"])==="true"}async leastDepth(){return await this.isShallow()?["--depth=1"]:[]}async fetch(o,i){
const a=await this.git([..._,...i,"origin",...o]);return a.status===0?void 0:(0,g.g)("git",a)}async fetchBlobs(o){const i=["-c","fetch.negotiationAlgorithm=noop"];const a=[...i,..._,"--no-write-fetch-\
head","--stdin","origin"];const p=await this.git(a,D(o));return p.status===0?void 0:(0,g.g)("git",p)}git(o,i){const a=S()?(0,I.Bt)(this.root):[];const p={...process.env,...E(this.fetchSettings)};return(0,
g.e)("git",[...a,...o],{cwd:this.root,input:i,variables:p})}}function S(){return Boolean(process.env.GITHUB_ACTIONS)}function E(d){const o=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...d];
const i=Number(process.env.GIT_CONFIG_COUNT??0);const a={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(i+o.length)};for(const[p,[O,y]]of o.entries()){a[`GIT_CONFIG_KEY_${i+p}`]=O;a[`GIT_CONFIG_VALUE\
_${i+p}`]=y}return a}function D(d){return d.map(o=>`${o}
`).join("")}function k(d){const o=new Map;for(let i=0;i<d.length;){const a=d.indexOf("\n",i)+1;const[p="",,O]=d.toString("latin1",i,a).split(" ");if(O===void 0)break;o.set(p,d.subarray(a,a+Number(O)));
i=a+Number(O)+1}return o}}),1095:(function(Z,G,c){c.d(G,{K:function(){return $}});var B=c(6760);var M=c.n(B);var R=c(1650);function $(N){const b=R.aq.read("/proc/self/mountinfo")?.split("\n")??[];const I=m=>m.
replace(/\\([0-7]{3})/g,(u,f)=>String.fromCharCode(parseInt(f,8)));return b.map(m=>I(m.split(" ")[4]??"")).filter(m=>m===N||m.startsWith(N+M().sep))}}),9784:(function(Z,G,c){c.d(G,{e:function(){return $},
g:function(){return R}});var B=c(2697);var M=c(3342);function R(N,{stderr:b}){return new M.HR(b.trim().split("\n",1).join("").replace(/\.$/,"")||`${N} failed`)}async function $(N,b,{cwd:I,variables:m=process.
env,input:u}={}){const f=[];const g=[];try{const h=await(0,B.m)(`"${N}"`,[...b],{cwd:I,env:m,input:u===void 0?void 0:Buffer.from(u),silent:true,ignoreReturnCode:true,listeners:{stdout:A=>f.push(A),stderr:A=>g.
push(A)}});return{status:h,stdout:Buffer.concat(f),stderr:Buffer.concat(g).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${N} cannot be started`}}}}),1671:(function(Z,G,c){c.r(
G);c.d(G,{runStep:function(){return Ln}});var B=c(6760);var M=c.n(B);var R=c(3360);var $=c(7399);var N=c(8416);var b=c(2869);var I=c(3342);var m=c(1650);var u=c(8655);var f=c(6092);var g=c(5481);var h=c(
4903);var A=c(6021);var F=c(3589);var _=c(578);var C=c(351);var T=c(5552);var P=c(5324);;function L(t){const e=(r,l)=>new I.HR(`the glob ${(0,P.TL)(t)} ${r}`,l);const n=r=>t.split(r).length;const s=t.
replace(/^!/,"");if(/^- |^["']/.test(t))return e("is a line of text, so it needs no dash and no quotes");if(s===""||s.startsWith("/")||s.split("/").includes("..")){return e("is not a path from the roo\
t of the repository")}if(s.endsWith("/"))return e("names a folder, and not its files",`${t}**`);if(/\\\w|\\\*\*/.test(s))return e("has a backslash",t.replaceAll("\\","/"));return n("[")===n("]")&&n("{")===
n("}")?void 0:e("has a bracket without its partner")}const S=(0,C.Pf)(C.Yj,t=>L(t)??t,"glob");async function E(t){const{default:e}=await c.e(6).then(c.t.bind(c,4006,23));const n=t.map(s=>({isNegated:s.
startsWith("!"),matches:e(s.replace(/^!/,"").replace(/\*\*(?=[^/*])/g,"**/*"),{dot:true})}));return s=>n.findLast(({matches:r})=>r(s))?.isNegated===false};const D={runners:(0,h.uK)(C.Yj,"[]","YAML or \
JSON: a list of runs-on values, or of runners with their own settings."),shards:(0,h.uK)((0,C.nd)({min:1,max:_.b.shards}),1,"How many jobs share the tests of each runner.")};const k={shards:D.shards,setup:(0,
h.lq)(C.Yj,"A bash script that runs first. What it exports reaches the later steps."),build:(0,h.lq)(C.Yj,'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.'),"afte\
r-tests":(0,h.lq)(C.Yj,"A bash script that runs after the tests of each shard, also if they failed."),artifacts:(0,h.uK)((0,C.p_)(C.Yj,"\n"),[],"Globs of files to keep, also after a failure."),"paths-\
ignore":(0,h.uK)((0,C.p_)(S,"\n"),[],"Globs of files. A pull request that changes no other file is not built or tested."),"min-gpus":(0,h.uK)((0,C.nd)({min:0}),1,"Fail a runner that has fewer GPUs, so\
 that it cannot pass by testing nothing."),submodules:(0,h.uK)((0,C.Yq)(["false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,h.uK)(C.zM,false,"Whether to download Git LFS f\
iles."),"fetch-depth":(0,h.uK)((0,C.nd)({min:0}),1,"How many commits to fetch. 0 fetches all."),"timeout-minutes":(0,h.uK)((0,C.nd)({min:1}),360,"The time limit of each build job and each test job, fr\
om its checkout on."),"compiler-cache":(0,h.uK)(C.zM,false,"Compile with ccache, and keep its cache between runs.")};const d={"check-runner":(0,h.uK)(C.Yj,"ubuntu-latest","Where the check and the resu\
lt run."),...D,...k,"allow-forks":(0,h.uK)(C.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,h.uK)((0,C.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that wa\
s not tested."),"action-repository":(0,h.lq)(C.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own repository."),"action-ref":(0,h.lq)(C.Yj,"The commit of cmake-rig to run there.")};
const o=["tasks","github-token","shard","timings","junit-file","rerun-failed","time-limit","dry-run","reports","archive"];function i(t){return Object.fromEntries(Object.entries(t).filter(([e])=>!o.includes(
e)&&!(e in d)))}const a=i(g.mc);const p={...k,"working-directory":T.T8["working-directory"],"config-file":T.T8["config-file"],...i({...T.Br,...T.w3})};var O=c(1559);var y=c(395);var w=c(2259);var K=c(
8376);var W=c(3915);;function J(t){return{schema:{},read:(e,...n)=>t(e).read(e,...n)}}const V=(0,w.d_)(C.Yj);const dt=(0,w.d_)((0,C.wC)(/\S/,"a label"));const ne=(0,w.S)((0,w.c3)(dt),t=>t.length>0?t:new I.
HR("it is empty"));const Rt=J(({kind:t})=>t==="list"?ne:dt);const se=(0,w.S)((0,w.g1)({group:dt,labels:Rt}),t=>t.group??t.labels?t:new I.HR("it needs group or labels"));const ht=J(({kind:t})=>t==="map"?
se:Rt);const oe=(0,C.Pf)(C.cG,t=>(0,f.Bs)(t)?new I.HR(`${(0,P.TL)(t)} is a variable that cannot be set`):t);const At=(t=C.Yj)=>(0,w.S)((0,w.A7)(V,t),e=>Object.fromEntries(e));const re=(0,w.g1)({image:V,
options:V,env:At(),volumes:(0,w.c3)(V),ports:(0,w.c3)(V),credentials:(0,w.g1)({username:V,password:V},["username"])},["image"]);const ie=J(({kind:t})=>t==="map"?re:(0,w.S)(V,e=>({image:e})));function mt({
type:t,default:e}){const n=t.isList&&t!==K.CH;const s=n?(0,w.S)((0,w.c3)(V),r=>r.join("\n")):V;return(0,w.S)(s,r=>{const l=r===""&&e===void 0?r:t.parse(r);return l instanceof I.HR?l:r})}const ae=(0,C.
Pf)(T.yy["gpu-archs"].type,t=>{const e=(0,y.r2)(t);return e instanceof I.HR?e:t});const ce=(0,w.g1)({name:V,"runs-on":ht,"build-on":ht,container:ie,env:At(oe),optional:(0,w.d_)(C.zM),"cmake-args":mt({
type:K.CH,default:[]}),...Object.fromEntries(Object.entries(p).map(([t,e])=>[t,mt(e)])),"gpu-archs":mt({type:ae,default:[]})});const ue=t=>t.kind!=="map"||t.entries.every(({key:e})=>["group","labels"].
includes(e.text));const le=J(t=>ue(t)?(0,w.S)(ht,e=>({"runs-on":e})):ce);function fe(t){return(typeof t==="string"?[t]:Object.values(t).flat()).join(", ")}function de(t,e,n){const{"runs-on":s,"build-o\
n":r}=t;const l=s??r;if(!l)return new I.HR("it needs runs-on, or build-on if it only compiles");const v=Object.fromEntries(Object.entries(t).filter(([U])=>U in p));const x=[n,v].map(U=>U["paths-ignore"]??
"").join("\n");const j={...n,...v,"paths-ignore":x};if(r&&!j["gpu-archs"]&&j["gpu-vendor"]!=="none"){return new I.HR("build-on needs gpu-archs, as the machine that builds has no GPU to detect")}if(j.preset&&
!j.build){return new I.HR("preset needs build, with commands such as cmake --preset")}return{number:e,name:t.name??fe(l),runsOn:s,buildOn:r,container:t.container?.image?t.container:void 0,env:t.env??{},
isOptional:t.optional??false,cmakeArgs:t["cmake-args"]??"",inputs:j,values:(0,h.Tt)(k,U=>j[U],String).values}}function he(t,e){const n=t.kind==="map"?t.entries:[];const[s]=["name","runs-on","build-on"].
map(r=>n.find(({key:l})=>l.text===r)?.value).flatMap(r=>r?.kind==="scalar"?r.text:[]);return s?`item ${e} (${s})`:`item ${e}`}function me(t,e){const n=[];const s=(x,j,U)=>{const{line:H,column:z=1}=new O.
D("runners",t).place(x);const Q=["runners",U,`line ${H}`,`column ${z}`].filter(Boolean);n.push((0,b.z3)("bad-usage",`In ${Q.join(", ")}: ${j}`))};const r=(0,W.h)(t);if(r instanceof I.HR)s(r.offset,r.about(
"it is not valid YAML or JSON"));else if(r?.kind!=="list")s(0,'it must be a list, such as ["gpu-runner"].');const l=!(r instanceof I.HR)&&r?.kind==="list"?r.items:[];const v=l.flatMap((x,j)=>{const U=({
offset:z},Q)=>{s(z,Q,he(x,j+1))};const H=(0,w.S)(le,z=>de(z,j+1,e));return H.read(x,"the runner",U)??[]});return n.length>0?new I.g7(n):v};const Mt=t=>`Input ${t}`;function pe(t){const e=JSON.parse(t);
const n=Object.keys({...d,...a});return Object.fromEntries(n.map(s=>[s,String(e[s]??"")]))}function ge(t){const{values:e,problems:n}=(0,h.Tt)(d,r=>t[r],Mt);if(n.length>0)return new I.g7(n);const s=me(
e.runners,t);return s instanceof I.HR?s:{inputs:t,values:e,runners:s}}async function pt(t){const{values:e,problems:n}=(0,h.Tt)(g.mc,s=>t[s],Mt);return n.length>0?new I.g7(n):(0,A.U8)(e)}function It(t){
const e=Object.entries(t).filter(([n])=>!["allow-forks","base"].includes(n));return`cmake-rig-${(0,F.o)(JSON.stringify(e),12)}`}var gt=c(5015);;const ve="A maintainer can read the change, and then pus\
h its commit to a branch of this repository, or run it with allow-forks. If a merge queue tests it, set untested-forks to pass.";function Dt({values:t,runners:e}){if(e.length===0)return void 0;const{isFromFork:n,
isPullRequestTarget:s}=new gt.WorkflowEvent;const r=n&&t["untested-forks"]==="pass"?b.lm:b.z3;if(s){const l="The tests were not run, as under pull_request_target the checkout does not have the change.";
return r("not-tested",l,{hint:"Run them in a workflow that starts on pull_request."})}if(!n||t["allow-forks"])return void 0;return r("not-tested","The tests were not run, as the code comes from a fork\
.",{hint:ve})};function q(){return Number(process.env.GITHUB_RUN_ATTEMPT)||1}function xt({runner:t,shard:e}){return`runner-${t}-${e?`shard-${e}`:"build"}.attempt-`}function tt(t,e,n){return`${xt(t)}${e}\
.${n}`}function Pt(t,e,n){const s=xt(e);const r=t.filter(l=>l.startsWith(s)&&l.endsWith(`.${n}`)).map(l=>Number.parseInt(l.slice(s.length),10));return Math.max(0,...r)}function Ee(t,e,n){const s=m.aq.
list(t);return e.map(r=>{const l=Math.max(n,Pt(s,r,"status"));return{job:r,status:m.aq.read(M().join(t,tt(r,l,"status"))),report:s.find(v=>v===tt(r,l,"xml"))}})}var we=c(3024);var st=c.n(we);var $e=c(
8161);var ot=c.n($e);var be=c(1095);;const vt="CMAKE_RIG_FOLDER";const rt="archive/build.tar.gz";const Ct="state.json";function Y(...t){return M().join(process.env[vt]??"",...t)}function et(t){(0,u.hV)(
Y(),{[Ct]:JSON.stringify(t)})}function Et(){return JSON.parse(m.aq.read(Y(Ct))??"")};const it=".cmake-rig";function Oe(){for(const t of m.aq.list(it)){if(t!=="dist")(0,u.v$)(M().join(it,t))}(0,u.hV)(it,
{".gitignore":"*\n"})}function ye(){const t=m.aq.read(M().join(ot().homedir(),".gitconfig"))??"";(0,u.hV)(ot().homedir(),{".gitconfig":`${t}
[safe]
	directory = *
`})}function Se(t,e){const n=new Set((0,be.K)(t));const s=r=>{const l=st().lstatSync(r);if(l.uid===0&&(l.isDirectory()||l.nlink===1)){st().lchownSync(r,e.uid,e.gid)}if(!l.isDirectory())return;for(const v of st().
readdirSync(r,"buffer")){const x=Buffer.concat([r,Buffer.from(M().sep),v]);if(n.has(x.toString()))continue;(0,m.CD)(()=>{s(x)})}};s(Buffer.from(t))}function Te(){const{[vt]:t,RUNNER_TEMP:e=""}=process.
env;for(const s of[it,...t?[t]:[]]){(0,m.CD)(()=>{(0,u.v$)(s)})}const n=(0,m.CD)(()=>st().statSync(e));if(process.getuid?.()!==0||!n||n.uid===0)return;for(const s of[".",e])Se(m.aq.realPath(s),n)}var Re=c(
8500);;const Ae=3e4;function Me(){(0,u.hV)(Y(),{pid:String(process.pid)})}async function Ie(){const t=Number(m.aq.read(Y("pid")));const e=m.aq.read("/proc/self/cmdline");const n=()=>e!==void 0&&t!==process.
pid&&m.aq.read(`/proc/${t}/cmdline`)===e;if(n())(0,m.CD)(()=>process.kill(t,"SIGTERM"));const s=Date.now()+Ae;while(n()&&Date.now()<s)await(0,Re.setTimeout)(100)}var De=c(4256);var kt=c(4518);var xe=c(
3866);var jt=c(6906);var Lt=c(3059);;async function wt({runner:t,deadline:e},{name:n,text:s,before:r="",after:l="",variables:v=process.env}){const x=t.inputs["working-directory"]||".";if(!m.aq.isFolder(
x)){return[(0,b.z3)("bad-usage",`working-directory: there is no folder ${x}.`)]}const j=Tt=>(0,m.sq)(Y("scripts",Tt));const U=[r,`source ${(0,K.ZL)(j(n))}`,l].join("\n");(0,u.hV)(Y("scripts"),{[n]:s,main:U});
const H=new Lt.RY("bash",["--noprofile","--norc","-eo","pipefail",j("main")],{cwd:x,variables:v,stdio:["ignore","inherit","inherit"]});let z;const Q=Tt=>{z??={cause:Tt,done:H.stop()}};const X=setTimeout(
Q,e-Date.now(),"it has reached timeout-minutes");const St=(0,Lt.Pf)(["SIGINT","SIGTERM"],()=>{Q("the job was cancelled")});const{status:te,signal:Bn,startError:ee}=await H.exit;clearTimeout(X);await z?.
done;St();if(z)return[(0,b.z3)("script-failed",`${n} was stopped, as ${z.cause}.`)];if(ee){return[(0,b.z3)("script-failed",`${n} needs bash, which cannot be started (${ee}).`)]}return te===0?[]:[(0,b.
z3)("script-failed",`${n} ended with ${Bn??`status ${te??""}`}.`)]}var at=c(968);var Pe=c(8390);;function Bt(t,e){return(0,at.Am)([...Object.keys(t),...Object.keys(e)]).map(n=>({name:n,before:t[n],after:e[n]})).
filter(n=>n.before!==n.after)}function Ce({name:t,before:e,after:n}){const s=process.env[t];if(s===e)return n;if((0,f.Ew)(process,t)!=="PATH")return s;const[r=[],l=[],v=[]]=[e,n,s].map(j=>(0,Pe.Mc)(j,
M().delimiter));const x=v.filter(j=>!r.includes(j)&&!l.includes(j));return[...x,...l].join(M().delimiter)}function ke(t){for(const e of t){const n=Ce(e);if(n===void 0)Reflect.deleteProperty(process.env,
e.name);else process.env[e.name]=n}};const Nt="SETUP_SECRET";const je=["_","PWD","OLDPWD","SHLVL"];const Le=8;const Be=/:\/\/[^/\s:@]*:[^/\s@]+@/;const Ne=`cmake_rig_save() {
  set +x
  case $OSTYPE in
    msys* | cygwin*) PATH=$(/usr/bin/cygpath --windows --path "$PATH") /usr/bin/env -0 ;;
    *) /usr/bin/env -0 ;;
  esac > "$1"
}`;function He(t){const e=m.aq.read(t)?.split("\0").filter(Boolean);const n=s=>{const r=s.indexOf("=",1);return[s.slice(0,r),s.slice(r+1)]};return e&&Object.fromEntries(e.map(n))}function Ke(t){const e=t.
split(/[\s"',:;=@]+/).filter(({length:n})=>n>=Le);return[t.trim(),...e].filter(Boolean).flatMap(n=>[n,encodeURIComponent(n)])}function Ue({name:t,before:e="",after:n=""},s){const r=(n.match(/[A-Za-z\d+/]{8,}/g)??
[]).map(v=>Buffer.from(v,"base64").toString());const l=v=>!e.includes(v)&&[n,...r].some(x=>x.includes(v));return n!==""&&((0,f.n0)(t)||Be.test(n)||Ke(s).some(l))}function We(t){if(t.length===0)return[];
const e=(0,P.KE)(t.map(({name:r})=>r));const n=`The later steps do not get these variables of setup, as they look like secrets: ${e}.`;const s='If the build or the tests need one, write it to "$GITHUB\
_ENV".';return[(0,b.$e)("doubtful-environment",n,{hint:s})]}async function Ge(t,e){const n=Y("setup");(0,u.hV)(n,{});const s=H=>`cmake_rig_save ${(0,K.ZL)(`${(0,m.sq)(n)}/${H}`)}`;const r=await wt(t,{
name:"setup",text:e,before:[Ne,s("before"),`trap ${(0,K.ZL)(s("after"))} EXIT`].join("\n"),after:s("after")});const[l,v]=["before","after"].map(H=>He(`${n}/${H}`));(0,u.v$)(n);if(r.some(b.bJ))return{exported:[],
diagnostics:r};if(!l||!v){const H="What setup has exported is lost, as it has replaced its shell or its EXIT trap.";const z="Let the script run to its end, without exec or exit.";return{exported:[],diagnostics:[
(0,b.$e)("doubtful-environment",H,{hint:z})]}}const x=Bt(l,v).filter(({name:H})=>H!==Nt&&!je.includes(H)&&!(0,f.Bs)(H));const j=x.filter(H=>Ue(H,process.env[Nt]??""));const U=x.filter(H=>!j.includes(H)).
map(H=>({...H,before:process.env[H.name]}));return{exported:U,diagnostics:We(j)}};const $t={share:.1,leastSeconds:20,mostSeconds:300};const Fe=`cmake -C "$CMAKE_RIG_CACHE" -S . -B "$CMAKE_RIG_BUILD_DI\
R" "$@"
cmake --build "$CMAKE_RIG_BUILD_DIR" --parallel "\${CMAKE_BUILD_PARALLEL_LEVEL:-${ot().availableParallelism()}}"`;const ze={variables:"",options:"","library-path":""};function Je(t,e){const{runner:n,job:s}=t;
Oe();if(s.container)ye();(0,De.F)();const r={...n.env,[vt]:(0,u.DW)(),CMAKE_RIG_JOB:s.shard?"test":"build"};for(const[x,j]of Object.entries(r))R.exportVariable(x,j);const l=n.values["timeout-minutes"]*
60;const v=Math.min(Math.max(l*$t.share,$t.leastSeconds),$t.mostSeconds);et({...t,deadline:(e+l-v)*1e3})}const ct=({job:t})=>!t.compiles&&m.aq.isFile(Y(rt));function Ye(t){if(t.job.compiles||ct(t))return[];
if(q()>1&&!t.hasFailedBuild){return[(0,b.lm)("bad-archive","The build has expired, so this job builds for itself.")]}const e="See the log of the build job. If its upload failed, the storage for artifa\
cts may be full. If the run is more than a day old, re-run all jobs.";return[(0,b.z3)("bad-archive","The build job has not handed over a build.",{hint:e})]}const Ve=async t=>{const e=await(0,$.IR)(Ye(
t));const n=t.runner.values.setup;if(e!==0||!n)return e;const{exported:s,diagnostics:r}=await Ge(t,n);et({...t,variables:s});return(0,$.IR)(r)};function _e(){const t=["C","CXX","CUDA","HIP"].map(e=>[`\
CMAKE_${e}_COMPILER_LAUNCHER`,"ccache"]);return{...Object.fromEntries(t),CCACHE_DIR:M().join(ot().homedir(),".cache","cmake-rig-ccache"),CCACHE_MAXSIZE:process.env.CCACHE_MAXSIZE??"2G"}}const Xe=async(t,e)=>{
const{runner:n,job:s}=t;if(n.values["compiler-cache"]&&s.compiles){if(!(0,jt.K7)((0,jt.g8)(process.cwd()),"ccache")){const j="Install it in setup, or in the image.";return(0,$.IR)([(0,b.z3)("bad-envir\
onment","compiler-cache is on, but ccache is not on PATH.",{hint:j})])}Object.assign(process.env,_e())}const r=String(s.shard?n.values["min-gpus"]:0);const l=await pt({...n.inputs,"min-gpus":r});if(l instanceof
I.HR)return(0,$.IR)(l.findings);const{report:v,ready:x}=await(0,kt.prepareEnvironment)(l);if(x){et({...t,variables:Bt(e,(0,kt.j)(x.environment))})}return(0,$.Qx)(v)};async function Ht(t){const e=await pt(
t.runner.inputs);if(e instanceof I.HR)return[...e.findings];const n=await(0,xe.w)(e.cwd,e.settings);if(n instanceof I.HR)return[...n.findings];const s={...process.env,CMAKE_RIG_BUILD_DIR:(0,m.sq)(n.folder)};
if(!ct(t))return s;const{MovedBuild:r}=await c.e(350).then(c.bind(c,9350));return r.at(e.root,m.aq.realPath(n.folder))?.adjust(s)??s}const Ze=async t=>{if(ct(t))return 0;const{values:e,cmakeArgs:n}=t.
runner;const s=await Ht(t);if(Array.isArray(s))return(0,$.IR)(s);const r=await wt(t,{name:"build",text:e.build??Fe,before:`eval ${(0,K.ZL)(`set -- ${n.replaceAll("\n"," ")}`)}`,variables:s});et({...t,
isBuilt:r.length===0});return(0,$.IR)(r)};const Qe=async({runner:t})=>t.runsOn?(0,N.Cs)({...t.inputs,tasks:"pack",archive:Y(rt)}):0;function qe({job:t},e){const n=Pt(m.aq.list(Y("earlier")),t,"xml");const s=m.
aq.read(Y("earlier",tt(t,n,"xml")));if(s)(0,u.hV)(Y("report"),{[e]:s});return Boolean(s)}const tn=async t=>{const{runner:e,job:n,deadline:s}=t;const r=tt(n,q(),"xml");const l=m.aq.list(Y("timings")).filter(
x=>x.startsWith(`runner-${n.runner}-`)).map(x=>Y("timings",x));const v=await(0,N.Cs)({...e.inputs,...ze,tasks:"test",shard:`${n.shard??1}/${n.shards??1}`,archive:ct(t)?Y(rt):"",timings:l.sort().join("\
\n"),"junit-file":Y("report",r),"rerun-failed":String(qe(t,r)),"time-limit":String(Math.max(1,Math.floor((s-Date.now())/1e3)))});if(m.aq.isFile(Y("report",r))){et({...t,tests:v===0?"passed":"failed"})}
return v};const en=async t=>{const{runner:e,job:n,tests:s,deadline:r}=t;const l=e.values["after-tests"];if(!l||!s||s==="failed"&&Date.now()+1e3>r)return 0;const v=await Ht(t);if(Array.isArray(v))return(0,
$.IR)(v);const x={...v,CMAKE_RIG_SHARD:String(n.shard),CMAKE_RIG_SHARDS:String(n.shards),CMAKE_RIG_TESTS:s};return(0,$.IR)(await wt(t,{name:"after-tests",text:l,variables:x}))};const nn={setup:Ve,env:Xe,
build:Ze,pack:Qe,test:tn,"after-tests":en};;const Kt=({plan:t,job:e})=>`${t.id}-build-${e.runner}`;const Ut=({plan:t,job:e})=>`${t.id}-junit-${e.runner}-${e.shard??"build"}-attempt-`;function Wt({plan:t,
runner:e,job:n}){return e.values["compiler-cache"]&&n.compiles&&`${t.id}-ccache-${n.runner}-`}function sn(t){const{plan:e,job:n}=t;const s=e.hasArtifacts&&n.shard!==void 0;return{build:!n.compiles&&Kt(
t),timings:s&&`${e.id}-timings-${e.attempt}`,earlier:s&&q()>1&&`${Ut(t)}*`,"compiler-cache":Wt(t)}}function on({runner:t}){const e=n=>n.startsWith("~")?n:M().resolve(t.inputs["working-directory"]??"",
n);return t.values.artifacts.map(n=>n.startsWith("!")?`!${e(n.slice(1))}`:e(n))}function rn(t){const{plan:e,runner:n,job:s,isBuilt:r=false}=t;const l=on(t);const v=`${n.name}-${s.shard?`shard-${s.shard}`:
"build"}`.replace(/[^\w.]+/g,"-");return{report:e.hasArtifacts&&`${Ut(t)}${q()}`,build:!s.shard&&m.aq.isFile(Y(rt))&&Kt(t),files:l.length>0&&`${v}-attempt-${q()}-${e.id}-${s.runner}`,"file-globs":l.join(
"\n"),"compiler-cache":r&&(s.shard??1)===1&&Wt(t)}};const Gt=["build","test","build-with-login","test-with-login"];const Ft=256;const an=15;const cn=/(?<=^|\s)--(?:gpus|device[\w-]*|runtime|group-add|cpus|cpuset-\w+|env-file)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;
function bt(t,e){const{values:n}=t;return{name:t.name,"runs-on":e,container:t.container??"","cmake-args":t.cmakeArgs,optional:t.isOptional,runner:t.number,compiles:true,submodules:n.submodules,lfs:n.lfs,
"fetch-depth":n["fetch-depth"],"timeout-minutes":n["timeout-minutes"]+(t.container?an:0)}}function un(t){const{name:e,runsOn:n,buildOn:s}=t;const{shards:r}=t.values;if(!n)return[];return Array.from({length:r},
(l,v)=>({...bt(t,n),name:`${e}, shard ${v+1} of ${r}`,shard:v+1,shards:r,compiles:s===void 0}))}function ln(t){const{runsOn:e,buildOn:n,container:s}=t;if(!n)return[];if(!e||!s)return[bt(t,n)];const r=s.
options?.replace(cn,"").trim()||void 0;return[{...bt(t,n),container:{...s,options:r}}]}function Ot(t){return[...ln(t),...un(t)]}function fn(t){const e=t.reduce((s,{runsOn:r,values:l})=>s+(r?l.shards:1),
0);const n=`The runners have ${e} shards in all, which is more than GitHub's limit of ${Ft} jobs.`;return e>Ft?new I.g7([(0,b.z3)("bad-usage",n)]):void 0}function zt({container:t}){return t!==""&&t.credentials!==
void 0&&!t.credentials.password}function Jt(t){const e=t.shard?"test":"build";return zt(t)?`${e}-with-login`:e}function dn(t){if(!t.container||!zt(t))return t;const{image:e,credentials:n,options:s="",
env:r={},volumes:l=[],ports:v=[]}=t.container;const x=(U,H)=>H.map(z=>`${U} ${JSON.stringify(z)}`);const j=[s,...x("--env",Object.entries(r).map(U=>U.join("="))),...x("--volume",l),...x("--publish",v),
"--label cmake-rig"];return{...t,container:{image:e,credentials:n,options:j.join(" ").trim()}}}var hn=c(9589);var mn=c(2513);;const pn="The usual cause is that the storage for artifacts is full. Delet\
e old artifacts, or raise the limit.";function Yt(){return/^github\.com$|\.ghe\.com$/.test(new URL(new gt.WorkflowEvent().server).hostname)}function Vt({runners:t},e){const n=t.filter(({number:s})=>!e.
spared.includes(s));if(e.hasArtifacts||Yt())return n;return n.map(s=>s.runsOn?{...s,buildOn:void 0}:s)}function _t(t){const e="shards are balanced without timings, and the result goes by the jobs alon\
e.";if(!Yt()){return(0,b.$e)("github-api",`This host cannot store artifacts. So each shard builds for itself, ${e}`)}const[n,s]=["An artifact could not be uploaded.",pn];return t.some(({runsOn:r,buildOn:l})=>r&&
l)?(0,b.z3)("github-api",`${n} So build-on cannot hand the build to the shards.`,{hint:s}):(0,b.$e)("github-api",`${n} So ${e}`,{hint:s})}async function gn({name:t,inputs:e,values:n}){const s=x=>({...x,
message:`For the runner ${t}: ${x.message}`});const r=await pt(e);if(r instanceof I.HR){return n.submodules==="false"?r.findings.map(s):[]}const{problem:l}=(0,hn.bQ)(r.settings["ctest-args"],r.cwd);const v=l?
[(0,b.z3)("bad-usage",l.about("ctest-args"))]:[];return[...(0,y.sb)(r).problems,...v].map(s)}async function vn(t,e){const{root:n}=(0,A.r0)({"working-directory":"."});const s=new mn.Git(n,t.fetchSettings(
e));const r=await s.resolve(await t.base(s));return r instanceof I.HR?r:s.filesChangedSince(r)}async function En(t,e){const n=new gt.WorkflowEvent;const s=t.filter(({values:v})=>v["paths-ignore"].length>
0);if(!n.pullRequest||n.isPullRequestTarget||s.length===0){return{spared:[],notices:[]}}const r=await vn(n,e);if(r instanceof I.HR){const v=r.about("paths-ignore spares no runner, as the changed files\
 are not known");return{spared:[],notices:[(0,b.lm)("bad-base",v)]}}const l=[];for(const{number:v,values:x}of s){const j=await E(x["paths-ignore"]);if(r.length>0&&r.every(j))l.push(v)}return{spared:l,
notices:[]}}var ut=c(8850);var Xt=c(5828);var yt=c(8758);;function wn(t){const e=t.map(({runner:n,hasFailed:s,results:r,reports:l})=>[n.name,s?`failed${n.isOptional?" (optional)":""}`:"passed",n.runsOn?
(0,Xt.s)(r):"it only compiles",(0,P.p0)(Math.max(0,...l.map(({seconds:v})=>v))),(0,P.p0)((0,yt.B)(l))]);return{title:"Runners",columns:["Runner","Result","Tests","Longest shard","GPU time"],rows:e}}function $n(t){
const e=t.flatMap(({runner:n,listings:s})=>s.map(r=>({runner:n,...r})));return[...(0,at.$z)(e,({title:n})=>n)].map(([n,s])=>({title:n,columns:["Runner",...s[0]?.columns??[]],rows:s.flatMap(({runner:r,
rows:l})=>l.map(v=>[r.name,...v]))}))}function bn(t){const e=(0,at.$z)(t.flatMap(({results:s})=>s),({name:s})=>s);const n=[...e].filter(([,s])=>s.every(({outcome:r})=>r==="skipped")).map(([s,r])=>[s,(0,
at.Am)(r.map(({reason:l})=>l)).join("; ")]);return n.length>0?[{title:"Tests that ran on no runner",columns:["Test","Why"],rows:n}]:[]}function On(t){const e=t.filter(({runner:s})=>s.runsOn);const n=(0,
P.p0)((0,yt.B)(t.flatMap(({reports:s})=>s)));return(0,ut.EI)({notes:[`Tested on ${(0,P.hS)(e.length,"runner")}. GPU time used: ${n}.`],listings:[wn(t),...$n(t),...bn(t)]})};const yn=(0,b.z3)("not-test\
ed","GitHub has dropped the list of jobs, so none was started.",{hint:"It drops each output that holds a line of a secret. Give a secret of several lines, such as JSON, as one line."});const Zt=({status:t})=>t!==
"success";function Sn(t){const e=t.filter(Zt);const n=e.map(({job:r,status:l})=>`${r.shard?`shard ${r.shard}`:"the build"} (${l??"no status"})`);const s=e.every(({status:r})=>r)?"See their logs.":"See\
 their logs. A job leaves no status if it never starts, if its runner is lost, or if the storage for artifacts is full.";return e.length>0?[(0,b.z3)("not-tested",`These jobs did not succeed: ${(0,P.KE)(
n,8)}.`,{hint:s})]:[]}async function Tn(t,e,n){const s=Ee(t,Ot(e),n.attempt);const r=s.flatMap(({report:z})=>z??[]);const l=await(0,yt.S)(t,r);const v=e.runsOn&&r.length===0;const x=l.results.filter(({
outcome:z})=>z!=="skipped");const{diagnostics:j,listings:U}=(0,Xt.L)(e.name,x);const H=[...Sn(s),...v?[(0,b.z3)("tests-lost","No shard has left a report.")]:l.diagnostics,...j];return{...l,runner:e,ends:s,
findings:H,listings:U,hasFailed:H.some(b.bJ)}}function Rn({runner:t,findings:e}){return e.map(n=>({...n,severity:t.isOptional&&(0,b.bJ)(n)?"warning":n.severity,message:`${t.name}: ${n.message}`}))}function Qt(t,e,n=[]){
const s=(r,l)=>l.some(v=>Jt(v)===r);return Gt.filter(r=>s(r,e)&&t[r]!=="success"&&!s(r,n)).map(r=>(0,b.z3)("not-tested",`A ${r} job ended with "${t[r]??""}". See its log.`))}function An({runners:t},{spared:e}){
const n=t.filter(({number:s})=>e.includes(s)).map(({name:s})=>s);return n.length>0?[`No job ran for ${(0,P.KE)(n)}: the pull request changes only files in paths-ignore.`]:[]}async function Mn(t,e,n,s){
const r=(X,St=[])=>({report:(0,ut.EI)({diagnostics:X,notes:St}),reportNames:[]});if(n.check!=="success"){return r([(0,b.z3)("not-tested","The check did not pass. See its summary.")])}if(t.runners.length===
0){return r([],["The check passed. There are no runners to test on."])}if(!e)return r([yn]);const[l,v]=[Vt(t,e),An(t,e)];if(l.length===0)return r([],v);const x=Dt(t);if(x)return r([x]);const j=l.flatMap(
Ot);if(!e.hasArtifacts){return r([...Qt(n,j),_t(l)],v)}const U=await Promise.all(l.map(X=>Tn(s,X,e)));const H=U.flatMap(X=>X.ends);const z=H.filter(Zt).map(({job:X})=>X);const Q=[...U.flatMap(Rn),...Qt(
n,j,z)];return{report:(0,ut.kg)([(0,ut.EI)({diagnostics:Q,notes:v}),On(U)]),reportNames:H.flatMap(({report:X})=>X??[])}};const nt="cmake-rig-timings";function lt(t){const e=R.getInput(t);return e?JSON.
parse(e):void 0}function ft(t){return async()=>{const e=ge(pe(R.getInput("call")));return e instanceof I.HR?(0,$.IR)(e.findings):t(e)}}async function In({inputs:t,runners:e}){R.setOutput("id",It(t));const n=Boolean(
t.paths)||e.length===0;const s={tasks:"check","github-token":R.getInput("github-token")};const r=await(0,N.Cs)({...t,...s},n?"error":"nothing");(0,u.v$)(nt);(0,u.hV)(nt,{"about.txt":"The JUnit reports\
 of an earlier run, to balance shards by.\n"});return r}async function Dn(t){const e=[...fn(t.runners)?.findings??[],...(await Promise.all(t.runners.map(gn))).flat()];if(e.some(b.bJ))return(0,$.IR)(e);
const{spared:n,notices:s}=await En(t.runners,R.getInput("github-token"));const r=R.getInput("has-artifacts")==="true";const l={id:It(t.inputs),attempt:q(),hasArtifacts:r,spared:n};const v=Dt(t)?[]:Vt(
t,l);R.setOutput("plan",JSON.stringify(l));for(const j of Gt){const U=v.flatMap(Ot).filter(H=>Jt(H)===j);if(U.length>0)R.setOutput(j,JSON.stringify(U.map(dn)))}const x=r||v.length===0?[]:[_t(v)];return(0,
$.IR)([...s,...x])}function xn({runners:t}){const[e,n]=[lt("plan"),lt("job")];const s=t[n.runner-1];if(!s)throw new Error(`The call has no runner ${n.runner}.`);const r=/failure|cancelled/.test(R.getInput(
"results"));Je({plan:e,runner:s,job:n,hasFailedBuild:r},Number(R.getInput("started")));return 0}function Pn(t){const e=Et();Me();(0,N.DL)();const n=(0,f.VZ)(process.env);ke(e.variables??[]);return t(e,
n)}function qt(t){for(const[e,n]of Object.entries(t))R.setOutput(e,n||"");return 0}async function Cn(){await Ie();const t=Et();(0,u.hV)(Y("report"),{[tt(t.job,q(),"status")]:R.getInput("status")});return qt(
rn(t))}async function kn(t){const[e,n]=[lt("plan"),lt("results")];const{report:s,reportNames:r}=await Mn(t,e,n,M().resolve(nt));const l=e?.spared.length===0?r:[];for(const v of m.aq.list(nt)){if(!l.includes(
v))(0,u.nM)(M().join(nt,v))}return(0,$.Qx)(s,({test:v})=>v===void 0)}const jn={check:ft(In),plan:ft(Dn),start:ft(xn),"list-downloads":()=>qt(sn(Et())),"list-uploads":Cn,"clean-up":()=>{Te();return 0},
result:ft(kn)};async function Ln(t){const[e,n]=[nn[t],jn[t]];if(e)return Pn(e);if(n)return n();throw new Error(`The workflow has no step ${t}.`)}})};;
