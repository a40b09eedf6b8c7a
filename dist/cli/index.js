#!/usr/bin/env node
(function(){"use strict";var Z={1916:(function(r,g){var t;t=true;g.Io=t=void 0;var c=new Uint32Array(65536);var s=function(b,d){var v=b.length;var f=d.length;var o=1<<v-1;var n=-1;var O=0;var P=v;var e=v;
while(e--){c[b.charCodeAt(e)]|=1<<e}for(e=0;e<f;e++){var i=c[d.charCodeAt(e)];var u=i|O;i|=(i&n)+n^n;O|=~(i|n);n&=i;if(O&o){P++}if(n&o){P--}O=O<<1|1;n=n<<1|~(u|O);O&=u}e=v;while(e--){c[b.charCodeAt(e)]=
0}return P};var l=function(b,d){var v=d.length;var f=b.length;var o=[];var n=[];var O=Math.ceil(v/32);var P=Math.ceil(f/32);for(var e=0;e<O;e++){n[e]=-1;o[e]=0}var i=0;for(;i<P-1;i++){var u=0;var w=-1;
var h=i*32;var m=Math.min(32,f)+h;for(var E=h;E<m;E++){c[b.charCodeAt(E)]|=1<<E}for(var e=0;e<v;e++){var a=c[d.charCodeAt(e)];var p=n[e/32|0]>>>e&1;var D=o[e/32|0]>>>e&1;var $=a|u;var A=((a|D)&w)+w^w|
a|D;var T=u|~(A|w);var R=w&A;if(T>>>31^p){n[e/32|0]^=1<<e}if(R>>>31^D){o[e/32|0]^=1<<e}T=T<<1|p;R=R<<1|D;w=R|~($|T);u=T&$}for(var E=h;E<m;E++){c[b.charCodeAt(E)]=0}}var L=0;var C=-1;var j=i*32;var S=Math.
min(32,f-j)+j;for(var E=j;E<S;E++){c[b.charCodeAt(E)]|=1<<E}var x=f;for(var e=0;e<v;e++){var a=c[d.charCodeAt(e)];var p=n[e/32|0]>>>e&1;var D=o[e/32|0]>>>e&1;var $=a|L;var A=((a|D)&C)+C^C|a|D;var T=L|
~(A|C);var R=C&A;x+=T>>>f-1&1;x-=R>>>f-1&1;if(T>>>31^p){n[e/32|0]^=1<<e}if(R>>>31^D){o[e/32|0]^=1<<e}T=T<<1|p;R=R<<1|D;C=R|~($|T);L=T&$}for(var E=j;E<S;E++){c[b.charCodeAt(E)]=0}return x};var _=function(b,d){
if(b.length<d.length){var v=d;d=b;b=v}if(d.length===0){return b.length}if(b.length<=32){return s(b,d)}return l(b,d)};g.Io=_;var M=function(b,d){var v=Infinity;var f=0;for(var o=0;o<d.length;o++){var n=_(
b,d[o]);if(n<v){v=n;f=o}}return d[f]};t=M}),8760:(function(r,g,t){t.d(g,{zB:function(){return f},Y_:function(){return O},M9:function(){return o},x3:function(){return n}});var c=t(2869);var s=t(8376);;
function l(P,{program:e,settings:i}){const u=(E,a)=>a?[`--${E}`,a]:[];const w=[...P==="generate"?["prune"]:[],"force","only-new"];const h=i["working-directory"];const m=[...u("working-directory",h==="\
."?void 0:h),...u("config-file",i["config-file"]),...u("dialect",i.dialect),...(i.exclude??[]).flatMap(E=>u("exclude",E)),...w.filter(E=>i[E]).map(E=>`--${E}`),...u("base",i.base),...i.paths.map(E=>E.
startsWith("-")?`./${E}`:E)];return[e,P,...m.map(s.ZL)].join(" ")}function _({diagnostics:P,base:e},{program:i,settings:u}){const w=A=>P.some(({fix:T})=>T===A);const h=u["only-new"]?u.base??e:void 0;const m=(A,T={})=>l(
A,{program:i,settings:{...u,base:h,...T}});const E=P.filter(c.bJ);const a=E.some(({fix:A})=>A===void 0)?"fix the other errors, then run:":"run:";const p=w("generate")||E.some(({code:A})=>A==="test-not\
-in-table");const D=m("import",{force:w("force")})+(p?` && ${m("generate")}`:"");if(w("either")||w("force")){return[{text:`To discard your edits to the CMake, ${a}`,command:m("generate",{force:true})},
{text:"To keep what the CMake says, run:",command:D}]}if(w("import"))return[{text:"To keep what the CMake says, run:",command:D}];const $=m("generate",{base:u["only-new"]?u.base:void 0});return w("gen\
erate")?[{text:`To bring the CMake up to date, ${a}`,command:$}]:[]}var M=t(2794);var b=t(8850);var d=t(5655);;function v(P){return P.replaceAll("##[","## [").replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm,
"$1: ")};function f(P){return process.env.GITHUB_ACTIONS==="true"?v(P):P}function o(P,e){P.write(f(e))}async function n(P,e,i){const u=i.isTTY&&i.hasColors();o(i,await(0,d.n)(P,{advice:_(P,{program:"c\
make-rig",settings:e}),colour:u,verbose:e.verbose}))}async function O(P,e,i={}){const u=(0,b.$u)(P);if(e.format==="json")process.stdout.write((0,M.Q)(P,i));else if(e.format==="text"){await n(P,e,u===2?
process.stderr:process.stdout)}else{const{patchLines:w}=await t.e(386).then(t.bind(t,1386));process.stdout.write([...w([...P.pending,...P.written])].join(""));await n({...P,pending:[]},e,process.stderr)}
return u}}),2203:(function(r,g,t){t.d(g,{E:function(){return v},Y:function(){return s}});var c=t(8376);const s=["sh","powershell"];function l(f){const o=process.env.MSYSTEM?"":"/cygdrive";const n=O=>O.
replace(/^(\w):/,(P,e)=>`${o}/${e.toLowerCase()}`);return f.replaceAll("\\","/").split(";").filter(Boolean).map(n).join(":")}function _(f,o){return process.platform==="win32"&&f.toUpperCase()==="PATH"?
`export PATH=${(0,c.ZL)(l(o))}
`:`export ${f}=${(0,c.ZL)(o)}
`}const M={exporting:({exports:f,outdated:o})=>[...o.map(n=>`unset ${(0,c.ZL)(n)}
`),...f.map(({name:n,value:O})=>_(n,O))].join(""),failing:f=>`(exit ${f})
`};function b(f){const o=f.replace(/[`"$]/g,"`$&");return`"${o.replace(/[^ -~]/g,n=>`$([char]${n.charCodeAt(0)})`)}"`}const d={exporting:({exports:f,outdated:o})=>[...o.map(n=>`$env:${n} = $null
`),...f.map(({name:n,value:O})=>`$env:${n} = ${b(O)}
`)].join(""),failing:f=>`throw 'cmake-rig env has failed with status ${f}.'
`};function v(f){const{MSYSTEM:o,SHELL:n}=process.env;const O=process.platform==="win32"&&!o&&!n?"powershell":"sh";return{sh:M,powershell:d}[f??O]}}),968:(function(r,g,t){t.d(g,{$z:function(){return c},
Am:function(){return s},Nh:function(){return d},RZ:function(){return M},Tr:function(){return v},n6:function(){return _},tj:function(){return l},x:function(){return b}});function c(f,o){const n=new Map;
for(const O of f){const P=o(O);const e=n.get(P);if(e)e.push(O);else n.set(P,[O])}return n}function s(f){return[...new Set(f)]}function l(f,o,n=Object.is){return f.length===o.length&&f.every((O,P)=>n(O,
o[P]))}function _(f,o){return f<o?-1:Number(f>o)}function M(f){let o;return()=>(o??={value:f()}).value}function b(f){const o=new Map;return n=>{let O=o.get(n);if(O===void 0)o.set(n,O=f(n));return O}}function d(f,o){
const n=[];for(const P of f){const e=o(P);let i=0;for(let u=n.length;i<u;){const w=i+u>>1;if((n[w]?.rank??e)<e)i=w+1;else u=w}n[i]={item:P,rank:e,previous:n[i-1]}}const O=[];for(let P=n.at(-1);P;P=P.previous)
O.push(P.item);return O.reverse()}function v(f){const o=new Map;for(const n of f)o.set(n,(o.get(n)??0)+1);return o}}),2869:(function(r,g,t){t.d(g,{$e:function(){return _},Lp:function(){return c},P8:function(){
return v},bJ:function(){return b},df:function(){return f},lm:function(){return M},qh:function(){return d},z3:function(){return l}});const c=["bad-usage","bad-config","bad-base","nothing-to-check","wri\
te-failed","bad-table","bad-cell","bad-rule","missing-file","duplicate-test","ports-exhausted","bad-cmake","hand-written","output-edited","test-not-in-table","test-not-generated","test-differs","port-\
overlap","stale-file","bad-environment","too-few-gpus","script-failed","bad-archive","bad-build","bad-report","not-tested","tests-lost","gpu-faulty","test-failed","not-sanitized","test-flaky","test-sk\
ipped","gpu-busy","unused-rule","bad-timings","probe-failed","doubtful-environment","github-api","overridden-cell","orphan-output","not-included","shared-name","unlisted-test"];const s=o=>(n,O,P={})=>({
severity:o,code:n,message:O,...P});const l=s("error");const _=s("warning");const M=s("notice");function b(o){return o.severity==="error"}function d(o){return`To repeat it, run: ${o}`}function v({message:o,
hint:n,command:O,output:P}){const e=[n?`${o} ${n}`:o,O&&d(O),P];return e.filter(Boolean).join("\n")}function f({file:o,line:n,column:O}){return[o,n,O].filter(P=>P!==void 0).join(":")}}),3342:(function(r,g,t){
t.d(g,{CM:function(){return _},H2:function(){return b},HR:function(){return s},a:function(){return v},bg:function(){return d},g7:function(){return l},mB:function(){return M}});var c=t(5324);class s{reason;suggestion;constructor(o,n){
this.reason=o;this.suggestion=n}about(o){const n=this.suggestion===void 0?"":` Did you mean "${this.suggestion}"?`;return`${o}: ${this.reason}.${n}`}}class l extends s{findings;constructor(o){super(o[0]?.
message.replace(/\.$/,"")??"");this.findings=o}}class _ extends s{offset;constructor(o,n){super(o);this.offset=n}}class M extends Error{offset;constructor(o,n){super(o);this.offset=n}}function b(f){try{
return f()}catch(o){if(o instanceof M)return new _(o.message,o.offset);throw o}}function d(f,o){const n=[];for(const O of f){const P=o(O);if(P instanceof s)return P;n.push(P)}return n}function v(f,o){
return new s(`${(0,c.TL)(f)} is not one of ${(0,c.KE)(o)}`,(0,c.kp)(f,o))}}),578:(function(r,g,t){t.d(g,{b:function(){return s}});const c=1024*1024;const s={sourceBytes:32*c,outputBytes:256*c,outputLines:1e7,
outputBlocks:3e5,outputArguments:2e7,blockArguments:2e6,tableRows:25e4,rowCharacters:65536,rowLines:100,conditions:64,cmakeNesting:256,yamlNesting:64,yamlNodes:5e6,rules:1e5,hosts:65536,shards:256}}),
1559:(function(r,g,t){t.d(g,{D:function(){return c}});class c{file;text;lineNumbers;lineStarts;constructor(l,_,M){this.file=l;this.text=_;this.lineNumbers=M}get start(){return this.text.startsWith("\uFEFF")?
1:0}get lineEnd(){return/\r\n?|\n/.exec(this.text)?.[0]??"\n"}place(l,_){const M=this.lineStarts??=this.findLineStarts();let b=0;for(let o=M.length-1;b<o;){const n=b+o+1>>1;if((M[n]??0)<=l)b=n;else o=
n-1}const d=M[b]??0;let v=M[b+1]??this.text.length;while(v>d&&"\r\n".includes(this.text.charAt(v-1)))v--;const f=this.text.slice(d,v);return{file:this.file,line:this.lineNumbers?.[b]??b+1,column:l-d+1,
endColumn:Math.max(l-d,Math.min((_??Infinity)-d,f.length))+1,excerpt:f}}findLineStarts(){const l=[this.start];const _=/\r\n?|\n/g;while(_.test(this.text))l.push(_.lastIndex);return l}}}),5324:(function(r,g,t){
t.d(g,{KE:function(){return n},KL:function(){return v},RK:function(){return M},TL:function(){return d},TN:function(){return b},hS:function(){return f},kp:function(){return P},ml:function(){return _},p0:function(){
return o}});var c=t(1916);const s=200;const l=/[^\t\n -~\u00a1-\uffff]|[\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;function _(e,i){return e.length>i?`${e.slice(0,i-1)}\u2026`:e}function M(e){
return e.replace(l,i=>`\\u{${i.charCodeAt(0).toString(16)}}`)}function b(e){return M(e).replaceAll("\n","\\n")}function d(e){return`"${b(_(e,s))}"`}function v(e){return e===""?"blank":d(e)}function f(e,i){
return`${e} ${i}${e===1?"":"s"}`}function o(e){const[i,u]=[Math.round(e),Math.round(e/60)];if(i<60)return`${Number(e.toFixed(e<1?2:1))}s`;if(i<3600)return`${Math.floor(i/60)}m ${i%60}s`;return`${Math.
floor(u/60)}h ${u%60}m`}function n(e,i=20){const u=e.length-i;return e.slice(0,i).join(", ")+(u>0?` and ${u} more`:"")}function O(e,i){const u=(0,c.Io)(e,i);const w=h=>Array.from(h).sort().join("");return u===
2&&w(e)===w(i)?1:u}function P(e,i){const u=e.toLowerCase();let w=Math.min(3,Math.max(1,Math.round(u.length/3)));let h=[];for(const m of i){if(Math.abs(m.length-u.length)>w)continue;const E=O(u,m.toLowerCase());
if(E<w)[w,h]=[E,[]];if(E===w)h.push(m)}return h.length===1?h[0]:void 0}}),2968:(function(r,g,t){t.d(g,{$P:function(){return i},BL:function(){return b},MR:function(){return P},N_:function(){return o},Yz:function(){
return n},lh:function(){return d},mU:function(){return e},p:function(){return v}});var c=t(6760);var s=t.n(c);var l=t(968);var _=t(9053);var M=t(3522);const b="testslist.csv";const d="CMakeLists.txt";
const v="testslist.cmake";const f=".rules.yml";function o(u){return`${u.slice(0,-f.length)}.cmake`}function n(u){if(c.posix.basename(u)!==b)return[o(u)];return[d,v].map(w=>(0,_.jf)(c.posix.dirname(u),
w))}function O(u){if(u===b)return"tables";if(u===d||u.endsWith(".cmake"))return"cmakeFiles";if(u.endsWith(f))return"manifests";return(0,M.ey)(u)?"temporaries":void 0}function P(u){return O(u)!==void 0}
function e(u,w,h){if(u.list(w).get(h)!=="folder")return false;if(h.startsWith(".")||h==="node_modules")return false;const m=u.list((0,_.jf)(w,h));return!m.has("CMakeCache.txt")&&!m.has(".git")}function i(u){
const w={tables:[],manifests:[],cmakeFiles:[],temporaries:[]};const h=m=>{u.list(m).forEach((E,a)=>{if(E==="folder"){if(e(u,m,a))h((0,_.jf)(m,a));return}const p=O(a);if(p)w[p].push((0,_.jf)(m,a))})};h(
".");for(const m of Object.values(w))m.sort(l.n6);return w}}),8137:(function(r,g,t){t.d(g,{$:function(){return b},z:function(){return M}});var c=t(3342);var s=t(5324);const l=.01;const _=65535;const M={
label:"whole number | share such as 0.25 | all",schema:{anyOf:[{type:"integer",minimum:0,maximum:_},{type:"number",minimum:l,maximum:1},{const:"all"}]},parse(d){if(d.trim().toLowerCase()==="all")return"\
all";const v=/^\s*(?:\d+(?:\.0+|,00?)?|0?[.,]\d+|\d(?:[.,]\d+)?e[+-]?\d\d?)\s*$/i.test(d)?Number(d.replace(",",".")):NaN;const f=Number.isInteger(v)?v<=_:v>=l&&v<1;if(f)return v;const[,o]=/^(\d\d?) ?%$/.
exec(d)??[];const n=`a whole number of GPUs, a share of one from ${l} such as 0.25, or all`;return new c.HR(`${(0,s.TL)(d)} is not ${n}`,o&&String(Number(o)/100))},format:String};const b="cmake-rig-gp\
us"}),4903:(function(r,g,t){t.d(g,{Bq:function(){return b},Tt:function(){return v},VC:function(){return d},lq:function(){return _},uK:function(){return l}});var c=t(2869);var s=t(3342);function l(f,o,n,O={}){
return{type:f,default:o,description:n,...O}}function _(f,o,n={}){return{type:f,default:void 0,description:o,...n}}function M(f){return f.replace(/([a-z])([A-Z])/g,"$1_$2").replaceAll("-","_").toUpperCase()}
function b(f,o="",n=""){const O=Object.entries(f.options??{}).map(([e,i])=>({...i,path:o+e,variable:i.variable??n+M(e)}));const P=Object.entries(f.groups??{}).flatMap(([e,i])=>b(i,`${o}${e}.`,`${n}${i.
prefix??M(e)}_`));return[...O,...P]}function d(f){if(f.defaultText!==void 0)return f.defaultText;if(typeof f.default==="boolean")return String(f.default);return f.default===void 0?"":f.type.format(f.default)}
function v(f,o,n){const O=[];const P=(i,{type:u,default:w})=>{const h=o(i)?.trim();const m=h?u.parse(h):w;if(!(m instanceof s.HR))return m;O.push((0,c.z3)("bad-usage",m.about(n(i))));return w};const e=Object.
entries(f).map(([i,u])=>[i,P(i,u)]);return{values:Object.fromEntries(e),problems:O}}}),8376:(function(r,g,t){t.d(g,{CH:function(){return d},ZL:function(){return b},yM:function(){return _}});var c=t(3342);
var s=t(5324);const l=/(\s+)|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(\W)|(\$<)|([|&<>])|[^'"\\]|\\\w/gsy;function _(v){const f=[];let o;let[n,O]=[0,0];for(const[P,e,i,u,w,h,m]of v.matchAll(l)){n+=P.length;if(h)
O++;if(m===">"&&O>0)O--;else if(m&&O===0)return M(v,m);if(P===";"&&/^(?:\s|$)/.test(v.slice(n,n+1))){return M(v,P)}if(!e){const E=i??w??u?.replace(/\\([$`"\\])/g,"$1");o??={text:"",isQuoted:false};o.text+=
E??P;o.isQuoted||=E!==void 0}else if(o!==void 0){f.push(o);o=void 0}}if(n<v.length){const P=v[n]==="\\"?"ends with a backslash":"has a quote that is not closed";return new c.HR(`${(0,s.TL)(v)} ${P}`)}
return o===void 0?f:[...f,o]}function M(v,f){const o=`put it in quotes to pass it as text, or use sh -c '...'`;return new c.HR(`${(0,s.TL)(v)} has ${f}, but no shell runs it; ${o}`)}function b(v){return/^[\w./:=+,@%-]+$/.
test(v)?v:`'${v.replaceAll("'",`'\\''`)}'`}const d={label:"shell words",schema:{type:"string"},isList:true,parse(v){const f=_(v);return f instanceof c.HR?f:f.map(o=>o.text)},format:v=>v.map(b).join(" ")}}),
351:(function(r,g,t){t.d(g,{Pf:function(){return O},T1:function(){return i},Yj:function(){return v},Yq:function(){return f},cG:function(){return e},nd:function(){return d},p_:function(){return n},ry:function(){
return o},wC:function(){return P},zM:function(){return b}});var c=t(3342);var s=t(5324);var l=t(6092);const _=["1","true","yes","on","y","t"];const M=["0","false","no","off","n","f"];const b={label:"b\
oolean",schema:{type:"boolean"},parse(u){const w=u.trim().toLowerCase();if(_.includes(w))return true;if(M.includes(w))return false;const h=`${_.join(" ")} for true, or ${M.join(" ")} for false`;const m=(0,
s.kp)(w,["true","false"]);return new c.HR(`${(0,s.TL)(u)} is not a boolean; use ${h}`,m)},format:u=>u?"1":"0"};function d({min:u,max:w}={}){const h=u===void 0?"":` from ${u}`;const m=w===void 0?"":` u\
p to ${w}`;const E=`whole number${h}${m}`;return{label:E,schema:{type:"integer",minimum:u,maximum:w},parse(a){const p=/^[+-]?\d+$/.test(a.trim())?Number(a):NaN;const D=Number.isSafeInteger(p)&&p>=(u??
p)&&p<=(w??p);return D?p:new c.HR(`${(0,s.TL)(a)} is not a ${E}`)},format:String}}const v={label:"text",schema:{type:["string","number","boolean"]},parse:u=>u,format:u=>u};function f(u){return{label:u.
join(" | "),schema:{enum:u},parse(w){const h=w.trim().toLowerCase();return u.find(m=>m===w)??u.find(m=>m.toLowerCase()===h)??new c.HR(`${(0,s.TL)(w)} is not one of ${(0,s.KE)(u)}`,(0,s.kp)(h,u))},format:w=>w}}
function o(u,w){return u.split(w).map(h=>h.trim()).filter(Boolean)}function n(u,w,h=w){const m=w==="\n"?"lines":"list";return{label:`${m} of ${u.label}`,schema:{type:"array",items:u.schema},isList:true,
parse:E=>(0,c.bg)(o(E,h),a=>u.parse(a)),format:E=>E.map(a=>u.format(a)).join(w)}}function O(u,w,h=u.label){return{...u,label:h,parse(m){const E=u.parse(m);return E instanceof c.HR?E:w(E)}}}function P(u,w){
const h=m=>u.test(m)?m:new c.HR(`${(0,s.TL)(m)} is not ${w}`);return{...O(v,h),schema:{type:"string",pattern:u.source}}}const e=P(l.nN,"a variable name");const i={label:"regular expression",schema:{type:"\
string"},parse(u){try{return new RegExp(u)}catch(w){const h=w.message.replace(/^[^]*: /,"").toLowerCase();return new c.HR(`${(0,s.TL)(u)} is not a regular expression, such as ^cpu_ or fp16.*gemm (${h}\
)`)}},format:({source:u})=>u}}),3515:(function(r,g,t){t.d(g,{Jb:function(){return l},PV:function(){return s},fA:function(){return c}});const c="cmake-rig.yml";const s={dialect:"paddle",exclude:[],ports:{
first:21200,last:22999},archs:new Map,"run-types":[],"cmake-variables":new Map,"test-gpus":[],signatures:new Map,"option-groups":{}};function l(_){return{cuda:_.archs.get("cuda")??["WITH_GPU"],rocm:_.
archs.get("rocm")??["WITH_ROCM"]}}}),4768:(function(r,g,t){t.d(g,{U8:function(){return E},r0:function(){return u},t9:function(){return a},tc:function(){return P}});var c=t(6760);var s=t.n(c);var l=t(2869);
var _=t(3342);var M=t(578);var b=t(5324);var d=t(1621);var v=t(1650);var f=t(9053);var o=t(3515);var n=t(8902);function O(p){const D=s().dirname(p);return D===p?[p]:[p,...O(D)]}function P({root:p,cwd:D},$){
const A=s().resolve(D,$);const T=L=>(0,v.sq)(s().relative(p,L))||".";if(!(0,v.dr)(T(A)))return T(A);const R=v.aq.isFolder(A)?v.aq.realPath(A):s().join(v.aq.realPath(s().dirname(A)),s().basename(A));return T(
R)}async function e(p,D,{dialect:$}){let A=o.PV;if(D!==void 0){const T=(0,f.o$)(p,D,M.b.sourceBytes,"bad-config");if(T instanceof _.HR)return T;A=(await Promise.all([t.e(243),t.e(981)]).then(t.bind(t,
3981))).readConfig(T)}return A instanceof _.HR?A:{...A,dialect:$??A.dialect}}function i(p){return new _.g7([(0,l.z3)("bad-usage",p)])}function u(p){const D=v.aq.realPath(s().resolve(p["working-directo\
ry"]));const $=O(D);const A=process.env.GITHUB_WORKSPACE&&v.aq.realPath(process.env.GITHUB_WORKSPACE);const T=$.find(n.VI)??$.find(R=>R===A);return{root:T??D,cwd:D}}function w({root:p,cwd:D},$){const A=$["\
config-file"];const T=O(D);const R=T.slice(0,T.indexOf(p)+1).map(L=>s().join(L,o.fA));return(A===void 0?R:[A]).map(L=>P({root:p,cwd:D},L))}function h(p){return i(`working-directory: there is no folder\
 ${(0,b.TL)(p["working-directory"])}.`)}async function m(p,D,$){const A=$["config-file"];const T=w(p,$);const R=T.some(v.dr)?(0,d.c)(p.root):D;const L=T.find(S=>(0,f.yy)(R,S));const C=T.map(S=>S.replace(
/\.yml$/,".yaml")).find(S=>(0,f.yy)(R,S));if(A===void 0&&L===void 0&&C){return i(`${C} is not read. Rename it to ${o.fA}, or name it in config-file.`)}if(A!==void 0&&L===void 0){return i(`config-file:\
 there is no file ${(0,b.TL)(A)}.`)}const j=await e(R,L,$);return j instanceof _.HR?j:{...p,tree:D,settings:$,configFile:L,config:j}}async function E(p){if(!v.aq.isFolder(p["working-directory"]))return h(
p);const D=u(p);return m(D,(0,d.c)(D.root),p)}async function a(p,D){const{configFile:$,settings:A}=p;const T=$!==void 0&&(0,f.yy)(D,$);const R=T?await e(D,$,A):p.config;const{root:L,cwd:C}=p;return{root:L,
cwd:C,settings:A,configFile:$,tree:D,config:R instanceof _.HR?p.config:R}}}),5552:(function(r,g,t){t.d(g,{Br:function(){return u},O9:function(){return f},PZ:function(){return w},T8:function(){return e},
aL:function(){return P},pn:function(){return i},uJ:function(){return m},w3:function(){return h},yy:function(){return E}});var c=t(3342);var s=t(578);var l=t(5324);var _=t(8137);var M=t(4903);var b=t(8376);
var d=t(351);var v=t(682);const f=["paddle","paddle-2022"];const o={label:"index/count",schema:{type:"string"},parse(a){const[p=0,D=0]=/^(\d+) *\/ *(\d+)$/.exec(a)?.slice(1).map(Number)??[];if(p>=1&&p<=
D&&D<=s.b.shards)return{index:p,count:D};const $=`such as 2/4, counted from 1, with at most ${s.b.shards} shards`;return new c.HR(`${(0,l.TL)(a)} is not a shard ${$}`)},format:({index:a,count:p})=>`${a}\
/${p}`};const n=(0,d.p_)(d.Yj,"\n");const O={...d.Yj,label:n.label,isList:true,parse:a=>a};function P(a){return(0,d.p_)(a,", ",/[\s,;]/)}const e={"working-directory":(0,M.uK)(d.Yj,".","Where to run. O\
ther paths are relative to it.",{defaultText:"the current folder"}),"config-file":(0,M.lq)(d.Yj,"The file with the project's settings.",{defaultText:"cmake-rig.yml"}),exclude:(0,M.lq)(n,"Globs of fold\
ers, tables and manifests to leave out."),dialect:(0,M.lq)((0,d.Yq)(f),"The version of Paddle's script that the CMake should look like.",{defaultText:"paddle"})};const i={paths:(0,M.uK)(n,[],"Folders,\
 tables, manifests or their outputs.",{defaultText:"everything"}),prune:(0,M.uK)(d.zM,false,"Let generate remove tests that have no row."),force:(0,M.uK)(d.zM,false,"Let generate discard edits to the \
CMake, and let import overwrite edits to a table."),"only-new":(0,M.uK)(d.zM,false,"Fail only for findings that the base does not have."),base:(0,M.lq)(d.Yj,"The commit to compare with, to tell what i\
s new.",{defaultText:"the event's base, else HEAD"})};const u={"gpu-vendor":(0,M.uK)((0,d.Yq)(["auto",...v.M,"none"]),"auto","The GPU vendor."),"gpu-archs":(0,M.uK)(P(d.Yj),[],"Architectures to build \
for, such as 90, all-major or gfx942.",{defaultText:"detected"}),"min-gpus":(0,M.uK)((0,d.nd)({min:0}),0,"Fail when fewer GPUs can be used."),python:(0,M.lq)(d.Yj,"The Python that has your PyTorch, an\
d any CUDA or ROCm from pip."),"library-path":(0,M.uK)(P((0,d.Yq)(["toolkit","openmp","torch"])),[],"Libraries to prepend to the loader path."),"cluster-info":(0,M.uK)((0,d.Yq)(["basic","detailed","al\
l"]),"basic","How many cluster variables the environment output shows."),rendezvous:(0,M.uK)(d.zM,false,"Export MASTER_ADDR, MASTER_PORT and WORLD_SIZE."),options:(0,M.uK)(n,[],"Typed options, such as\
 flydsl.compile.opt_level=3."),variables:(0,M.uK)(O,"","Edits: A=x replaces, A^=x prepends, A+=x appends, A-=x removes, A?=x sets if unset. A<<END starts several lines."),preserve:(0,M.uK)(P(d.cG),[],
"Variables to leave as the job has them.")};const w="build";const h={"build-dir":(0,M.lq)(d.Yj,"A configured and built CMake build folder.",{defaultText:`that of the preset, else ${w}`}),preset:(0,M.lq)(
d.Yj,"A test preset of CMakePresets.json. It gives the build folder, the filters and the variables."),archive:(0,M.lq)(d.Yj,"The file that pack writes. Test deletes build-dir, and unpacks this file in\
 its place."),"gpus-per-test":(0,M.uK)(_.z,"all","How many GPUs a test gets, unless the test itself or a rule of test-gpus says otherwise."),shard:(0,M.uK)(o,{index:1,count:1},"Which part of the tests\
 to run, such as 2/4."),timings:(0,M.uK)(n,[],"JUnit files of an earlier run (or folders, or globs) to balance by."),"ctest-args":(0,M.uK)(b.CH,[],"CTest's flags, such as -L unit."),batch:(0,M.uK)((0,
d.nd)({min:1}),1,"The most GoogleTest cases that share one process."),retries:(0,M.uK)((0,d.nd)({min:0,max:100}),0,"How many times to run a failed test again."),"rerun-failed":(0,M.uK)(d.zM,false,"Run\
 only the tests that did not pass in the report at junit-file."),"fail-on-skip":(0,M.uK)(d.zM,false,"Fail every test that was not run, except disabled ones."),sanitizer:(0,M.lq)((0,d.Yq)(["memcheck","\
racecheck","initcheck","synccheck"]),"Run the tests that get a GPU under this tool of NVIDIA's compute-sanitizer."),"time-limit":(0,M.lq)((0,d.nd)({min:1}),"Stop the run after this many seconds. The r\
eport then names the tests that were running."),"dry-run":(0,M.uK)(d.zM,false,"List each test with its need and its shard, and run nothing."),"junit-file":(0,M.lq)(d.Yj,"Where to write the JUnit repor\
t.",{defaultText:"<build-dir>/junit/shard-<index>-of-<count>.xml; for report, nowhere"})};const m={reports:(0,M.uK)(n,[],"The JUnit files of a run's shards (or folders, or globs).",{defaultText:"<buil\
d-dir>/junit"})};const E={...e,...i,...u,...h,...m}}),682:(function(r,g,t){t.d(g,{J:function(){return s},M:function(){return c}});const c=["nvidia","amd"];const s=/^(?:\d{2,3}[af]?|gfx[\da-f]{3,4}|gfx[\d-]+generic|amdgcnspirv)$/}),
2794:(function(r,g,t){t.d(g,{Q:function(){return s}});var c=t(2869);function s(l,_={}){const M=l.diagnostics.map(v=>{const{severity:f,code:o,file:n,line:O,column:P,test:e}=v;return{severity:f,code:o,message:(0,
c.P8)(v),file:n,line:O,column:P,test:e}});const b=l.written.map(({path:v})=>v);const d=JSON.stringify({diagnostics:M,stale:l.stale,written:b,..._},void 0,2);return`${d.replaceAll("##[","##\\u005b")}
`}}),8850:(function(r,g,t){t.d(g,{$u:function(){return f},Cs:function(){return b},EI:function(){return _},N4:function(){return P},hz:function(){return o},kg:function(){return M},td:function(){return n}});
var c=t(2869);var s=t(5324);var l=t(968);function _(e){return{diagnostics:[],notes:[],listings:[],timelines:[],stale:[],pending:[],written:[],...e}}function M(e){return{diagnostics:e.flatMap(i=>i.diagnostics),
notes:e.flatMap(i=>i.notes),listings:e.flatMap(i=>i.listings),timelines:e.flatMap(i=>i.timelines),stale:e.flatMap(i=>i.stale),pending:e.flatMap(i=>i.pending),written:e.flatMap(i=>i.written),base:e.find(
({base:i})=>i)?.base}}function b({diagnostics:e}){return e.some(c.bJ)}const d=["error","warning","notice"];const v=["bad-usage","bad-config","bad-base"];function f({diagnostics:e}){const i=e.filter(c.
bJ);return i.some(({code:u})=>v.includes(u))?2:Number(i.length>0)}function o(e,i){return(0,l.n6)(e.file??"",i.file??"")||(e.line??0)-(i.line??0)||(e.column??0)-(i.column??0)}function n(e,i){const u=({
severity:w,repairable:h})=>2*d.indexOf(w)+(h?1:0);return u(e)-u(i)}function O(e,i){return n(e,i)||CODES.indexOf(e.code)-CODES.indexOf(i.code)}function P({diagnostics:e}){return d.flatMap(i=>{const{length:u}=e.
filter(w=>w.severity===i);return u>0?(0,s.hS)(u,i):[]}).join(", ")}}),5655:(function(r,g,t){t.d(g,{C:function(){return d},n:function(){return w}});var c=t(7975);var s=t.n(c);var l=t(2869);var _=t(5324);
var M=t(8850);var b=t(1935);function d(h){return(m,E)=>h?(0,c.styleText)(m,E):E}const v={error:"red",warning:"yellow",notice:"cyan"};const f={"+":"green","-":"red","@":"cyan"};const o={findings:1e3,edits:200,
diffLines:120};const n=140;function O({excerpt:h,line:m,column:E=1,endColumn:a=E,severity:p},D){if(!h||m===void 0)return[];const $=E>n-20?E-40:0;const A=(S,x)=>(0,_.RK)(h.slice(S,Math.min(x,$+n))).replaceAll(
"	"," ");const T=($>0?"\u2026":"")+A($,E-1);const R=A(E-1,a-1);const L=A(a-1,Infinity)+(h.length>$+n?"\u2026":"");const C=D(v[p],"^".repeat(Math.max(1,R.length)));const j=S=>D("dim",`${S.padStart(5)} \
|`);return[`${j(String(m))} ${T}${R}${L}`,`${j("")} ${" ".repeat(T.length)}${C}`]}function P(h,m){const{severity:E,code:a,message:p,hint:D,output:$,command:A}=h;const T=(0,_.RK)((0,l.df)(h));const R=m(
v[E],`${E}:`);return[`${T&&`${m("bold",`${T}:`)} `}${R} ${(0,_.RK)(p)} ${m("dim",`[${a}]`)}`,...E==="notice"?[]:O(h,m),...D?[`      ${m("dim","=")} ${(0,_.RK)(D)}`]:[],...$?(0,_.RK)($).split("\n").map(
L=>`      ${m("dim",">")} ${L}`):[],...A?[(0,_.RK)((0,l.qh)(A))]:[]]}function e({title:h,columns:m,rows:E},a){const p=[m,...E].map(T=>T.map(_.RK));const D=m.map((T,R)=>Math.min(60,p.reduce((L,C)=>Math.
max(L,C[R]?.length??0),0)));const[$="",...A]=p.map(T=>`  ${T.map((R,L)=>R.padEnd(D[L]??0)).join("  ")}`.trimEnd());return[a("bold",h),a("dim",$),...A]}function i(h,m,E){const a=h.length-m;const p=a>0?
[`\u2026 and ${a} more. --verbose shows all.`]:[];return[...h.slice(0,m).flatMap(E),...p]}async function u(h,m,E){const a=h.filter(({before:T})=>T);if(a.length===0)return[];const{patchExcerpt:p}=await t.
e(386).then(t.bind(t,1386));const{lines:D,isWhole:$}=p(a,m,()=>1);const A=D.map(T=>E(f[T.charAt(0)]??"reset",(0,_.RK)(T)));return $?A:[...A,"\u2026 --format patch prints the whole diff."]}async function w(h,{
advice:m=[],colour:E=false,verbose:a}={}){const p=d(E);const D=T=>a?Infinity:T;const $=(0,M.N4)(h);const A=[...h.listings.map(T=>e(T,p)),...h.timelines.map(b.tg),i(h.diagnostics.toSorted(M.td),D(o.findings),
T=>P(T,p)),await u(h.pending,D(o.diffLines),p),h.written.flatMap(({path:T,edits:R,before:L})=>[`${L===void 0?"Created":"Updated"} ${(0,_.RK)(T)}`,...i(R,D(o.edits),C=>[`  ${(0,_.RK)(C)}`])]),[...h.notes.
map(_.RK),...$?[p("bold",`${$}.`)]:[],...m.map(({text:T,command:R})=>`${T} ${(0,_.RK)(R)}`)]];return A.filter(T=>T.length>0).map(T=>`${T.join("\n")}
`).join("\n")}}),1935:(function(r,g,t){t.d(g,{YR:function(){return O},tg:function(){return P}});var c=t(5324);const s=60;const l={gpus:16,slices:180,characters:3e4,name:60,label:16};const _={displayMode:"\
compact",useWidth:900,barHeight:22,barGap:6,rightPadding:30};const M=120;const b={full:"",partial:"active,",idle:"done,",failed:"crit,"};const d={"fully used":b.full,"partly used":b.partial,failed:b.failed};
const v="\u200B";const f={task:"#1f6feb",activeTask:"#a5d0ff",doneTask:"#8b949e22",crit:"#da3633"};function o({gpus:a,seconds:p,uses:D},$){const A=a.map(()=>Array.from({length:$},()=>({load:0,rank:0})));
const T=p>0?$/p:0;for(const R of D){const[L,C]=[R.start*T,(R.start+R.seconds)*T];const j=Math.max(0,Math.min($-1,Math.floor(L+1e-6)));const S=Math.max(j+1,Math.ceil(C-1e-6));A[R.gpu]?.slice(j,S).forEach(
(x,dt)=>{const ht=Math.max(0,Math.min(C,j+dt+1)-Math.max(L,j+dt));x.load+=ht*R.share;const pt=(R.hasFailed?2:0)+ht+(C-L)/$/1e3;if(pt>x.rank)[x.main,x.rank]=[R,pt]})}return A}function n(a){const p=a.reduce(
(D,{load:$})=>D+Math.min(1,$),0);return`${Math.round(100*p/a.length)}%`}function O(a){const{length:p}=a.gpus;const D=n(o(a,1).flat());return`${p===1?"The GPU was":`The ${p} GPUs were`} busy for ${D} o\
f ${(0,c.p0)(a.seconds)}.`}function P(a){if(a.gpus.length===0)return[];const p=a.gpus.map(j=>(0,c.RK)(j).replace(/\s/g," "));const D=Math.max(...p.map(({length:j})=>j));const $=({load:j,main:S})=>S?.hasFailed?
"X":"\xB7\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588".charAt(j&&Math.min(8,Math.round(j*8)||1));const A=(j,S)=>`${(p[S]??"").padEnd(D)}  ${j.map($).join("")} ${n(j).padStart(4)} busy`;const T=(0,
c.p0)(a.seconds/2);const R="0".padEnd((s-T.length)/2)+T;const L=R+(0,c.p0)(a.seconds).padStart(s-R.length);const C=a.uses.some(({hasFailed:j})=>j)?"  X = failed":"";return[...o(a,s).map(A),`${" ".repeat(
D)}  ${L}${C}`]}function e(a,p){return shorten(a,p).replace(/[^\p{L}\p{N} .,/+=()…-]/gu,"_")}function i(a,p){const D=/[^ -~]/.test(a)?2:/[A-Z]{4}/.test(a)?1.4:1;const $=Math.min(l.name,Math.floor(p*
M/D));return $>=Math.min(a.length,10)?e(a,$):""}function u(a,p){const[D=0,$=0,A=0]=[-1,0,1].map(R=>a[p+R]?.load);if(a[p]?.main?.hasFailed)return b.failed;const T=Math.min(D,A)===0&&Math.max(D,A)>=.9;if($>=
.9||T&&$>=.5)return b.full;return $===0||T?b.idle:b.partial}function w(a,p){const D=A=>A===0?"2018-01-01,":"";const $=p.map(([A,T,R],L)=>`${v}${A} :${T}${D(L)}${R}ms`);return[`section ${a}`,...$]}function h(a,p){
const D=R=>Math.round(R*p/a.length);const $=({seconds:R})=>R*1e3>=p/30;const A=a.map(({main:R})=>R&&(R.hasFailed||$(R))?R.test:"");const T=[];for(let R=0,L=1;L<=a.length;L++){const C=u(a,R);const j=C===
b.idle||A[L]===A[R];if(L<a.length&&u(a,L)===C&&j)continue;const S=C===b.idle?"":i(A[R]??"",(L-R)/a.length);T.push([S,C,D(L)-D(R)]);R=L}return T}function m(a){if(a<1e4)return"%-S.%Ls";if(a<6e4)return"%\
-Ss";if(a<36e5)return"%-Mm %Ss";return a<864e5?"%-Hh %Mm":"day %-d %Hh"}function E(a){const p=Math.max(l.slices,Math.round(a.seconds*1e3));const D=a.gpus.slice(0,l.gpus).map(S=>e(S,l.label));const $=a.
gpus.length>l.gpus?`The first ${l.gpus} of `:"";const A=65+7*Math.max(3,...D.map(({length:S})=>S));const T={..._,leftPadding:A,numberSectionStyles:1};const R={taskTextColor:"#fff",taskTextDarkColor:"#\
012"};for(const[S,x]of Object.entries(f)){R[`${S}BkgColor`]=x;R[`${S}BorderColor`]="transparent"}const L=(S,x)=>w(`${v.repeat(x+1)}${D[x]??""} \xB7 ${n(S)}`,h(S,p));const C=Object.entries(d).map(([S,x])=>[
S,x,Math.floor(p/9)]);const j=[`%%{init: ${JSON.stringify({gantt:T,themeVariables:R})}}%%`,"gantt",`title ${$}${counted(a.gpus.length,"GPU")} over ${duration(a.seconds)}`,"dateFormat YYYY-MM-DD",`axis\
Format ${m(p)}`,"todayMarker off",...w("Key",C)];for(let S=l.slices;;S=Math.floor(S/2)){const x=[...j,...o({...a,gpus:D},S).flatMap(L)].join("\n");if(x.length<=l.characters)return x}}}),1621:(function(r,g,t){
t.d(g,{c:function(){return P}});var c=t(3024);var s=t.n(c);var l=t(6760);var _=t.n(l);var M=t(3342);var b=t(968);var d=t(1650);var v=t(9053);function f(e){if(e.isFile())return"file";if(e.isDirectory())
return"folder";return e.isSymbolicLink()?"link":"file"}function o(e){const i=new Map;const u=(0,d.CD)(()=>s().readdirSync(e,{withFileTypes:true}))??[];for(const w of u)i.set(w.name,f(w));return i}function n(e,i){
try{const u=s().lstatSync(e,{throwIfNoEntry:false});if(!u)return void 0;if(u.isSymbolicLink())return v.ps;if(!u.isFile())return new M.HR("it is not a regular file");return u.size>i?(0,v.g$)(i):s().readFileSync(
e)}catch(u){if((0,d.Or)(u))return new M.HR(`the system answers ${u.code??"no"}`);throw u}}function O(e){const i=d.aq.read(_().join(e,".gitmodules"))??"";const u=i.match(/(?<=^[ \t]*path[ \t]*=[ \t]*"?)[^\s"].*?(?="?[ \t]*$)/gm)??
[];return(0,b.$z)(u,w=>_().posix.dirname(w))}function P(e){const i=h=>_().resolve(e,h);const u=O(e);const w=h=>{const m=o(i(h));for(const E of u.get(h)??[]){const a=d.aq.list(i(E)).length===0;if(a)m.set(
_().posix.basename(E),"checkout")}return m};return{list:(0,b.x)(w),hasFile:h=>d.aq.isFile(i(h)),read:(h,m)=>n(i(h),m)}}}),1650:(function(r,g,t){t.d(g,{CD:function(){return v},H6:function(){return u},L4:function(){
return O},Or:function(){return b},aq:function(){return n},cu:function(){return P},dr:function(){return i},kz:function(){return f},sq:function(){return e},w7:function(){return w},z3:function(){return d}});
var c=t(3024);var s=t.n(c);var l=t(6760);var _=t.n(l);var M=t(3342);function b(h){return typeof h==="object"&&h!==null&&"syscall"in h}function d(h){try{return h()}catch(m){if(b(m))return new M.HR(m.message);
throw m}}function v(h){const m=d(h);return m instanceof M.HR?void 0:m}function f(h){const m=()=>{h();return true};return v(m)??false}const o=h=>h.includes("\0")?void 0:v(()=>s().statSync(h,{throwIfNoEntry:false}));
const n={exists:h=>o(h)!==void 0,isFile:h=>o(h)?.isFile()??false,isFolder:h=>o(h)?.isDirectory()??false,isProgram:h=>n.isFile(h)&&f(()=>{s().accessSync(h,s().constants.X_OK)}),canOpen:h=>f(()=>{s().closeSync(
s().openSync(h,"r+"))}),read:h=>v(()=>s().readFileSync(h,"utf8")),list:h=>v(()=>s().readdirSync(h))??[],realPath:h=>v(()=>s().realpathSync.native(h))??h};function O(h){const m=o(h);return m&&Math.floor(
m.mtimeMs)}function P(h){const m=o(h);return m?`${m.ino} ${m.birthtimeMs}`:""}function e(h){return h.replaceAll(l.sep,"/")}function i(h){return/^\.\.(?:[/\\]|$)/.test(h)||l.win32.isAbsolute(h)}function u(h,m){
const[E,a]=[s().openSync(h,"r"),Buffer.alloc(m)];try{return a.subarray(0,s().readSync(E,a))}finally{s().closeSync(E)}}function w(h){return s().createReadStream(h,"utf8")}}),8902:(function(r,g,t){t.d(g,
{Bt:function(){return b},VI:function(){return M},mU:function(){return v},qb:function(){return d}});var c=t(6760);var s=t.n(c);var l=t(1650);function _(f){return l.aq.read(f)?.trim()}function M(f){return l.
aq.exists(s().join(f,".git"))}function b(f){return[`--git-dir=${s().join(f,".git")}`,`--work-tree=${f}`]}function d(f){const o=s().join(f,".git");if(l.aq.isFolder(o))return o;const n=/^gitdir: (.+)/.exec(
_(o)??"")?.[1];return n!==void 0&&l.aq.isFolder(s().resolve(f,n))?s().resolve(f,n):void 0}function v(f){const o=_(s().join(f,"HEAD"));const n=/^ref: (.+)/.exec(o??"")?.[1];if(n===void 0)return o;const O=s().
resolve(f,_(s().join(f,"commondir"))??".");const P=()=>l.aq.read(s().join(O,"packed-refs"))?.split("\n").find(e=>e.endsWith(` ${n}`))?.split(" ")[0];return _(s().join(O,n))??P()}}),7321:(function(r,g,t){
t.d(g,{Ap:function(){return f},CN:function(){return o},Qn:function(){return d},Uj:function(){return M},Wv:function(){return b},aj:function(){return v},hY:function(){return _}});var c=t(968);var s=t(3342);
var l=t(1650);function _(n){if(!Number.isInteger(n)||n>=2**31)return true;const O=(0,l.z3)(()=>process.kill(n,0));return O instanceof s.HR&&O.reason.includes("ESRCH")}function M(){return l.aq.list("/p\
roc").map(Number).filter(Boolean)}function b(n){const O=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(l.aq.read(`/proc/${n}/stat`)??"");if(!O)return void 0;const[,P="",e,i,u]=O;return{pid:n,name:P,parent:Number(
i),session:Number(u),isAlive:e!=="Z"}}function d(n,O){const P=l.aq.read(`/proc/${n}/environ`)?.split("\0");return P?.find(e=>e.startsWith(`${O}=`))?.slice(O.length+1)}function v(n){return/^Max file locks +(\S+)/m.
exec(l.aq.read(`/proc/${n}/limits`)??"")?.[1]}function f(n){const O=M().flatMap(i=>b(i)??[]);const P=(0,c.$z)(O,({parent:i})=>i);const e=new Set(O.filter(({session:i})=>i===n));for(const{pid:i}of e)for(const u of P.
get(i)??[])e.add(u);return[...e].map(({pid:i})=>i)}function o(){const n=/^Cpus_allowed_list:(.*)/m.exec(l.aq.read("/proc/self/status")??"")?.[1]??"";return[...n.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,O,P=O])=>Array.from({length:Number(P)-Number(O)+1},(e,i)=>Number(O)+i))}}),8655:(function(r,g,t){t.d(g,{DW:function(){return f},QD:function(){return P},WZ:function(){return e},hV:function(){return o},
nM:function(){return O},v$:function(){return n},yy:function(){return v}});var c=t(3024);var s=t.n(c);var l=t(8161);var _=t.n(l);var M=t(6760);var b=t.n(M);var d=t(1650);function v(){return[process.env.
RUNNER_TEMP].find(i=>i&&s().existsSync(i))??_().tmpdir()}function f(){return s().mkdtempSync(b().join(v(),"cmake-rig-"))}function o(i,u,w=420){s().mkdirSync(i,{recursive:true});for(const[h,m]of Object.
entries(u)){s().writeFileSync(b().join(i,h),m,{mode:w})}}function n(i){s().rmSync(i,{recursive:true,force:true})}function O(i){return(0,d.kz)(()=>{s().unlinkSync(i)})}function P(i,u){s().mkdirSync(i,{
recursive:true});return s().mkdtempSync(b().join(i,u))}function e(i,u){s().appendFileSync(i,u)}}),9053:(function(r,g,t){t.d(g,{Lw:function(){return w},OU:function(){return h},Qy:function(){return P},g$:function(){
return n},g7:function(){return i},jf:function(){return O},o$:function(){return m},p6:function(){return u},ps:function(){return o},yy:function(){return e}});var c=t(4573);var s=t.n(c);var l=t(6760);var _=t.
n(l);var M=t(968);var b=t(2869);var d=t(3342);var v=t(578);var f=t(1559);const o=new d.HR("it is a symbolic link. Replace it with a real file");function n(E){return new d.HR(`it is larger than the lim\
it of ${E/2**20} MiB. Split it`)}function O(E,a){return E==="."?a:`${E}/${a}`}function P(E){return E==="."?[E]:[E,...P(l.posix.dirname(E))]}function e(E,a){return E.list(l.posix.dirname(a)).has(l.posix.
basename(a))}function i(E,a){const p=new Map;const D=(T,R)=>{const L=l.posix.dirname(T);let C=p.get(L);if(!C){p.set(L,C=new Map);if(L!==".")D(L,"folder")}C.set(l.posix.basename(T),R)};for(const[T,R]of E)
D(T,R);const $=T=>p.get(l.posix.dirname(T))?.get(l.posix.basename(T));const A=T=>T!==l.posix.dirname(T)&&($(T)==="link"||$(T)==="checkout"||A(l.posix.dirname(T)));return{list:T=>p.get(T)??new Map,hasFile:T=>$(
T)==="file"||A(T),read(T,R){if($(T)==="link")return o;const L=a.get(T);return L&&L.length>R?n(R):L}}}function u(E){return i([...E.keys()].map(a=>[a,"file"]),E)}function w(E,a){return{list:(0,M.x)(p=>new Map(
[...a.list(p),...E.list(p)])),hasFile:p=>E.hasFile(p)||a.hasFile(p),read:(p,D)=>E.read(p,D)??a.read(p,D)}}function h(E,a){const p=E.read(a,v.b.outputBytes);return p instanceof d.HR?"":p?.toString()??""}
function m(E,a,p,D){const $=l.posix.basename(a);const A=E.read(a,p)??Buffer.alloc(0);if(A instanceof d.HR){return new d.g7([(0,b.z3)(D,A.about(`${$} is not read`),{file:a})])}const T=new f.D(a,A.toString());
if((0,c.isUtf8)(A)&&!A.includes(0))return T;const{line:R,column:L}=T.place(T.text.search(/[\ufffd\0]/));const C='Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).';return new d.g7([(0,b.
z3)(D,`${$} is not UTF-8 text.`,{file:a,line:R,column:L,hint:C})])}}),6092:(function(r,g,t){t.d(g,{Bs:function(){return s},Ew:function(){return _},VZ:function(){return M},n0:function(){return l},nN:function(){
return c}});const c=/^[A-Za-z_]\w*$/;function s(b){return/^(?:NODE_OPTIONS$|GITHUB_|RUNNER_|ACTIONS_)/i.test(b)}function l(b){return/JWT|JWKS|TOKEN|SECRET|PASS(?:W|PHRASE|$)|CRED|COOKIE|AUTH|(?<!WC)KEY(?!S)/i.
test(b)}function _({platform:b},d){return b==="win32"?d.toUpperCase():d}function M(b){return Object.fromEntries(Object.entries(b).map(([d,v])=>[_(process,d),v]))}}),3522:(function(r,g,t){t.d(g,{T0:function(){
return h},ey:function(){return w},f4:function(){return u}});var c=t(3024);var s=t.n(c);var l=t(6760);var _=t.n(l);var M=t(2869);var b=t(3342);var d=t(1650);var v=t(7321);var f=t(8655);const o=/^\..+\.cmake-rig-(\d+)\.tmp$/;
const n=6e4;function O(m){return _().join(_().dirname(m),`.${_().basename(m)}.cmake-rig-${process.pid}.tmp`)}function P(m,E){const a=O(m);const p=s().statSync(m,{throwIfNoEntry:false});if(p)s().accessSync(
m,s().constants.W_OK);(0,f.nM)(a);s().writeFileSync(a,E,{flag:"wx"});if(!p)return;(0,d.CD)(()=>{s().chownSync(a,p.uid,p.gid)});s().chmodSync(a,p.mode)}function e(m,E){try{P(m,E);s().renameSync(O(m),m)}finally{
(0,f.nM)(O(m))}}function i(m,E){(0,d.CD)(()=>{if(E===void 0)(0,f.nM)(m);else e(m,E)})}function u(m,E){const a=A=>_().join(m,A.path);const p=(A,T)=>new b.g7([(0,M.z3)("write-failed",`${A} cannot be wri\
tten: ${T}.`,{file:A,hint:"No file was changed."})]);const D=[];let $;try{for($ of E)P(a($),$.after);for($ of E){const A=d.aq.read(a($));if(A!==$.before&&A!==$.after){return p($.path,"something else c\
hanged it during this run")}}for($ of E){s().renameSync(O(a($)),a($));D.push($)}return void 0}catch(A){if(!(0,d.Or)(A)||!$)throw A;for(const T of D)i(a(T),T.before);return p($.path,A.message.split(",")[0]??
"")}finally{for(const A of E.slice(D.length))(0,f.nM)(O(a(A)))}}function w(m){return m.endsWith(".tmp")&&o.test(m)}function h(m){const E=Number(o.exec(_().basename(m))?.[1]);const a=Date.now()-((0,d.CD)(
()=>s().lstatSync(m))?.mtimeMs??0);if(E===process.pid||(0,v.hY)(E)||a>n)(0,f.nM)(m)}}),8569:(function(r,g,t){t.d(g,{ZO:function(){return i},t:function(){return e},s_:function(){return E}});var c=t(3342);
var s=t(4903);var l=t(351);var _=t(5552);;const M={tasks:(0,s.uK)((0,l.Pf)((0,_.aL)((0,l.Yq)(["check","generate","env","pack","test","report"])),a=>{if(a.length===0)return new c.HR("it names no task");
if(a.includes("pack")&&a.includes("test")){return new c.HR("pack and test need separate steps, as test unpacks the archive")}const p=a.includes("test")&&a.includes("report");return p?new c.HR("report \
needs a step of its own, after every shard has run test"):a}),["check","env"],"What to do.")};const b={comment:(0,s.uK)((0,l.Yq)(["never","on-failure","always"]),"never","When to keep a comment on the\
 pull request."),suggest:(0,s.uK)(l.zM,false,"Offer one-click corrections for cells."),autofix:(0,s.uK)(l.zM,false,"Commit the regenerated files to the pull request's branch."),"github-token":(0,s.lq)(
l.Yj,"For comment, suggest, autofix, and fetching the base.",{defaultText:"the job's token"})};const d={...M,..._.yy,...b};const v={stale:"Whether an output did not agree with its source: true or fals\
e.",errors:"How many errors there are.","changed-files":"JSON: the files that generate wrote or, after check, would write.","gpu-vendor":"nvidia, amd or none.","gpu-count":"How many GPUs can be used.",
"gpu-archs":"The architectures, such as 80;90 or gfx90a;gfx942.",cluster:"local, slurm or ngc.","cluster-hosts":"JSON: the Slurm job's hosts.",environment:"JSON: what was resolved, and where each valu\
e came from.","junit-file":"The path of the JUnit report that test or report wrote."};var f=t(578);var o=t(5324);;function n(a){const p=(A,T)=>new c.HR(`the glob ${(0,o.TL)(a)} ${A}`,T);const D=A=>a.split(
A).length;const $=a.replace(/^!/,"");if(/^- |^["']/.test(a))return p("is a line of text, so it needs no dash and no quotes");if($===""||$.startsWith("/")||$.split("/").includes("..")){return p("is not\
 a path from the root of the repository")}if($.endsWith("/"))return p("names a folder, and not its files",`${a}**`);if(/\\\w|\\\*\*/.test($))return p("has a backslash",a.replaceAll("\\","/"));return D(
"[")===D("]")&&D("{")===D("}")?void 0:p("has a bracket without its partner")}const O=(0,l.Pf)(l.Yj,a=>n(a)??a,"glob");async function P(a){const{default:p}=await t.e(6).then(t.t.bind(t,4006,23));const D=a.
map($=>({isNegated:$.startsWith("!"),matches:p($.replace(/^!/,"").replace(/\*\*(?=[^/*])/g,"**/*"),{dot:true})}));return $=>D.findLast(({matches:A})=>A($))?.isNegated===false};const e={runners:(0,s.uK)(
l.Yj,"[]","YAML or JSON: a list of runs-on values, or of runners with their own settings."),shards:(0,s.uK)((0,l.nd)({min:1,max:f.b.shards}),1,"How many jobs share the tests of each runner.")};const i={
shards:e.shards,setup:(0,s.lq)(l.Yj,"A bash script that runs first. What it exports reaches the later steps."),build:(0,s.lq)(l.Yj,'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" a\
nd cmake --build.'),"after-tests":(0,s.lq)(l.Yj,"A bash script that runs after the tests of each shard, also if they failed."),artifacts:(0,s.uK)((0,l.p_)(l.Yj,"\n"),[],"Globs of files to keep, also a\
fter a failure."),"paths-ignore":(0,s.uK)((0,l.p_)(O,"\n"),[],"Globs of files. A pull request that changes no other file is not built or tested."),"min-gpus":(0,s.uK)((0,l.nd)({min:0}),1,"Fail a runne\
r that has fewer GPUs, so that it cannot pass by testing nothing."),submodules:(0,s.uK)((0,l.Yq)(["false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,s.uK)(l.zM,false,"Whet\
her to download Git LFS files."),"fetch-depth":(0,s.uK)((0,l.nd)({min:0}),1,"How many commits to fetch. 0 fetches all."),"timeout-minutes":(0,s.uK)((0,l.nd)({min:1}),360,"The time limit of each build \
job and each test job, from its checkout on."),"compiler-cache":(0,s.uK)(l.zM,false,"Compile with ccache, and keep its cache between runs.")};const u={"check-runner":(0,s.uK)(l.Yj,"ubuntu-latest","Whe\
re the check and the result run."),...e,...i,"allow-forks":(0,s.uK)(l.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,s.uK)((0,l.Yq)(["fail","pass"]),"fail","The result for a fo\
rk's pull request that was not tested."),"action-repository":(0,s.lq)(l.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own repository."),"action-ref":(0,s.lq)(l.Yj,"The commit of \
cmake-rig to run there.")};const w=["tasks","github-token","shard","timings","junit-file","rerun-failed","time-limit","dry-run","reports","archive"];function h(a){return Object.fromEntries(Object.entries(
a).filter(([p])=>!w.includes(p)&&!(p in u)))}const m=h(d);const E={...i,"working-directory":_.T8["working-directory"],"config-file":_.T8["config-file"],...h({..._.Br,..._.w3})}}),2613:(function(r){r.exports=
require("assert")}),181:(function(r){r.exports=require("buffer")}),5317:(function(r){r.exports=require("child_process")}),4434:(function(r){r.exports=require("events")}),9896:(function(r){r.exports=require(
"fs")}),3339:(function(r){r.exports=require("module")}),4589:(function(r){r.exports=require("node:assert")}),4573:(function(r){r.exports=require("node:buffer")}),1421:(function(r){r.exports=require("n\
ode:child_process")}),7598:(function(r){r.exports=require("node:crypto")}),8474:(function(r){r.exports=require("node:events")}),3024:(function(r){r.exports=require("node:fs")}),1455:(function(r){r.exports=
require("node:fs/promises")}),7030:(function(r){r.exports=require("node:net")}),8161:(function(r){r.exports=require("node:os")}),6760:(function(r){r.exports=require("node:path")}),481:(function(r){r.exports=
require("node:readline")}),7075:(function(r){r.exports=require("node:stream")}),6466:(function(r){r.exports=require("node:stream/promises")}),6193:(function(r){r.exports=require("node:string_decoder")}),
8500:(function(r){r.exports=require("node:timers/promises")}),7975:(function(r){r.exports=require("node:util")}),8877:(function(r){r.exports=require("node:v8")}),8522:(function(r){r.exports=require("n\
ode:zlib")}),857:(function(r){r.exports=require("os")}),6928:(function(r){r.exports=require("path")}),4584:(function(r){r.exports=require("stream")}),3193:(function(r){r.exports=require("string_decode\
r")}),3557:(function(r){r.exports=require("timers")}),7016:(function(r){r.exports=require("url")}),3106:(function(r){r.exports=require("zlib")})};var F={};function y(r){var g=F[r];if(g!==void 0){return g.
exports}var t=F[r]={exports:{}};var c=true;try{Z[r].call(t.exports,t,t.exports,y);c=false}finally{if(c)delete F[r]}return t.exports}y.m=Z;if(typeof y!=="undefined")y.ab=__dirname+"/";!(function(){y.n=
function(r){var g=r&&r.__esModule?function(){return r["default"]}:function(){return r};y.d(g,{a:g});return g}})();!(function(){var r=Object.getPrototypeOf?function(t){return Object.getPrototypeOf(t)}:
function(t){return t.__proto__};var g;y.t=function(t,c){if(c&1)t=this(t);if(c&8)return t;if(typeof t==="object"&&t){if(c&4&&t.__esModule)return t;if(c&16&&typeof t.then==="function")return t}var s=Object.
create(null);y.r(s);var l={};g=g||[null,r({}),r([]),r(r)];for(var _=c&2&&t;typeof _=="object"&&!~g.indexOf(_);_=r(_)){Object.getOwnPropertyNames(_).forEach(function(M){l[M]=function(){return t[M]}})}l["\
default"]=function(){return t};y.d(s,l);return s}})();!(function(){y.d=function(r,g){for(var t in g){if(y.o(g,t)&&!y.o(r,t)){Object.defineProperty(r,t,{enumerable:true,get:g[t]})}}}})();!(function(){y.
f={};y.e=function(r){return Promise.all(Object.keys(y.f).reduce(function(g,t){y.f[t](r,g);return g},[]))}})();!(function(){y.u=function(r){return""+r+".index.js"}})();!(function(){y.o=function(r,g){return Object.
prototype.hasOwnProperty.call(r,g)}})();!(function(){y.r=function(r){if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(r,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(
r,"__esModule",{value:true})}})();!(function(){var r={792:1};var g=function(t){var c=t.modules,s=t.ids,l=t.runtime;for(var _ in c){if(y.o(c,_)){y.m[_]=c[_]}}if(l)l(y);for(var M=0;M<s.length;M++)r[s[M]]=
1};y.f.require=function(t,c){if(!r[t]){if(true){g(require("./"+y.u(t)))}else r[t]=1}}})();var _t={};;var mt={"rE":"3.0.0"};var k=y(2869);var U=y(3342);var K=y(351);var gt=y(4768);var H=y(8850);var Et=y(
7975);var Y=y(5324);var W=y(4903);var I=y(5552);var Q=y(8569);var X=y(2203);;const z={format:(0,W.uK)((0,K.Yq)(["text","json","patch"]),"text","How to print the result."),verbose:(0,W.uK)(K.zM,false,"\
Print everything, and show what env has found.")};const q={"only-new-if-staged":(0,W.uK)(K.zM,false,"Act as only-new while a commit is being made, as a hook should.")};const tt={...q,"fail-on-write":(0,
W.uK)(K.zM,false,"Exit with 1 after writing a file, as a hook should.")};const et={shell:(0,W.lq)((0,K.Yq)(X.Y),"The shell to print code for.",{defaultText:"sh, but powershell on Windows outside bash"})};
const Mt={...I.yy,...et,...z,...tt,...Q.t};const{paths:Ot,base:bt,force:vt,"only-new":Pt}=I.pn;const{"working-directory":Tt,"config-file":yt}=I.T8;const G={"working-directory":Tt,...z};const J={"confi\
g-file":yt,...G};const V={...I.T8,...z};const B={test:{description:"Run the tests of a build, or one shard of them, across the GPUs.",operands:"",options:{...I.w3,...I.Br,...J}},report:{description:"M\
erge the JUnit reports of a run's shards. Pass only if every test ran and passed.",operands:"[PATH...]",options:{...I.uJ,"build-dir":I.w3["build-dir"],preset:I.w3.preset,"junit-file":I.w3["junit-file"],
...G}},env:{description:"Print the GPU environment as shell text, or run a command in it.",operands:"[-- COMMAND...]",options:{...I.Br,...et,...J}},pack:{description:"Write what the tests of a build n\
eed into one file, for test --archive.",operands:"",options:{archive:I.w3.archive,"build-dir":I.w3["build-dir"],preset:I.w3.preset,"junit-file":I.w3["junit-file"],...G}},check:{description:"Report inv\
alid rows and outputs that are out of date. Writes nothing.",operands:"[PATH...]",options:{...I.pn,...q,...V}},generate:{description:"Write the CMake of tables and manifests.",operands:"[PATH...]",options:{
...I.pn,...tt,...V}},import:{description:"Carry edits of the generated CMake back into the tables.",operands:"[PATH...]",options:{paths:Ot,base:bt,force:vt,"only-new":Pt,...V}},options:{description:"L\
ist FlyDSL's typed options and the project's own.",operands:"",options:{options:I.Br.options,...J}},matrix:{description:"Print the test jobs for a list of runners, as JSON.",operands:"",options:Q.t}};
const nt=Object.keys(B);;const rt="CTest's own flags go into one value, as in --ctest-args '-R name'.";function wt(r,g,t){const c=(0,Y.kp)(g,Object.keys(B[t].options));const s=new U.HR(`it is not a fl\
ag of ${t}`,c&&`--${c}`);const l=t==="test"&&!c?` ${rt}`:"";return(0,k.z3)("bad-usage",s.about(r),{hint:`See cmake-rig ${t} --help.${l}`})}function Dt(r,g){const t=[];for(const c of r){const s=g.get(/^--(.+)/.
exec(t.at(-1)??"")?.[1]??"")?.type===K.zM;if(s&&/^(?:true|false)$/.test(c)&&!t.includes("--")){t.push(`${t.pop()??""}=${c}`)}else t.push(c)}return t}function st(r,g){const{operands:t}=B[r];const c=new Map(
Object.entries(B[r].options));const s=Object.fromEntries([...c].map(([n,{type:O}])=>[n,{type:O===K.zM?"boolean":"string"}]));const{tokens:l}=(0,Et.parseArgs)({args:Dt(g,c),options:s,strict:false,tokens:true});
const _=new Map;const M=[];const b=[];const d=(n,O)=>{const P=c.get(n)?.type.isList?_.get(n):void 0;_.set(n,P===void 0?O:`${P}
${O}`)};let v=false;let f;for(const n of l){if(n.kind==="option-terminator")v=true;else if(n.kind==="option"){const O=c.get(n.name)?.type;const P=!n.inlineValue&&n.name!=="ctest-args"&&/^--(?!-)/.test(
n.value??"");const e=P?void 0:n.value??(O===K.zM?"true":void 0);if(!O){b.push(wt(n.rawName,n.name,r));f??=b.length}else if(e===void 0){b.push((0,k.z3)("bad-usage",`${n.rawName} needs a value.`))}else d(
n.name,e)}else if(t==="[PATH...]")d(c.has("paths")?"paths":"reports",n.value);else if(t&&v)M.push(n.value);else{const O=t?"Put -- before a command to run.":r==="test"?`Name the build with --build-dir.\
 ${rt}`:void 0;const P=_.has("variables")?"a word without a flag":(0,Y.TL)(n.value);b.push((0,k.z3)("bad-usage",`${r} does not take ${P}.`,{hint:O}))}}const o=(0,W.Tt)(Mt,n=>_.get(n),n=>`--${n}`);if(o.
values.format==="patch"&&!c.has("paths")){b.push((0,k.z3)("bad-usage",`--format: ${r} changes no file, so it has no patch.`))}return{flags:o.values,command:M,problems:[...b,...o.problems].slice(0,f)}}
;function $t([r,g]){const t=g.type===K.zM;const c=t?"":(0,W.VC)(g);const s=[...g.type.label.startsWith("lines")?["May be repeated."]:[],...c?[`Default: ${c}.`]:[]];const l=t?"":` <${g.type.label.replace(
"lines of ","")}>`;return`  --${r}${l}
      ${[g.description,...s].join(" ")}
`}function At(r){const{description:g,operands:t,options:c}=B[r];const s=`Usage: cmake-rig ${r} [FLAG...] ${t}`.trimEnd();return`${s}

${g}

${Object.entries(c).map($t).join("")}`}function ot(){const r=nt.map(g=>`  ${g.padEnd(10)}${B[g].description}
`);return`Usage: cmake-rig COMMAND [FLAG...]

${r.join("")}
"cmake-rig COMMAND --help" lists a command's flags.
Without a command, Paddle's flags work: -f TABLE..., -d FOLDER..., -o true, -i.
Exit status: 0 done, 1 findings, 2 wrong usage or config, 3 a bug.
`}var Rt=y(6760);var it=y.n(Rt);var at=y(2968);;const ut=new Map([["-f","--files"],["-d","--dirpaths"],["-i","--ignore-cmake-dirs"],["-o","--only-check-changed"]]);function ft(r){const[g=""]=r.split("\
=",1);return ut.get(g)??[...ut.values()].find(t=>t===g)}function Lt(r){return r[0]?.startsWith("-")===true&&r.some(g=>ft(g))}function Ct(r){const g=new Map;const t=[];let c=t;for(const d of r){const v=ft(
d);if(v){g.set(v,c=g.get(v)??[]);if(d.includes("="))c.push(d.slice(d.indexOf("=")+1))}else(c=d.startsWith("-")?t:c).push(d)}const s=g.get("--files")??[];const l=s.find(d=>it().basename(d)!==at.BL);if(l!==
void 0){return new U.HR(`-f takes files named ${at.BL}, not ${(0,Y.TL)(l)}`)}const _=[...s.map(d=>it().dirname(d)),...g.get("--dirpaths")??[]];if(_.length===0)return new U.HR("name a table with -f or \
a folder with -d");const M=g.get("--only-check-changed");const b=M?K.zM.parse(M.join(" ")||"true"):false;if(b instanceof U.HR)return new U.HR(`after -o, ${b.reason}`);return[b?"check":"generate",...t,
"--",..._]}var N=y(8760);;async function St(r,g,t){const{flags:c,command:s,problems:l}=g;if(r==="matrix"){return l.length>0?(0,N.Y_)((0,H.EI)({diagnostics:l}),c):(await Promise.all([y.e(546),y.e(243),
y.e(158),y.e(336),y.e(390)]).then(y.bind(y,5390))).printMatrix(c)}const _=l.length>0?new U.g7(l):await(0,gt.U8)(c);if(_ instanceof U.HR){if(r==="test")await(await Promise.all([y.e(546),y.e(560),y.e(902),
y.e(126)]).then(y.bind(y,8605))).withdrawOldReport(c);return(0,N.Y_)((0,H.EI)({diagnostics:_.findings}),c)}switch(r){case"check":case"generate":return(await Promise.all([y.e(728),y.e(348),y.e(352),y.e(
402)]).then(y.bind(y,4402))).regenerate(_,c,r==="generate",t);case"import":return(0,N.Y_)(await(await Promise.all([y.e(728),y.e(348),y.e(352),y.e(751)]).then(y.bind(y,9751))).importTables(_),c);case"e\
nv":return(await Promise.all([y.e(546),y.e(158),y.e(336),y.e(518),y.e(844)]).then(y.bind(y,8144))).runEnv(_,c,s);case"options":return(await Promise.all([y.e(546),y.e(158),y.e(776)]).then(y.bind(y,776))).
listOptions(_,c);case"pack":return(0,N.Y_)(await(await Promise.all([y.e(546),y.e(260),y.e(6),y.e(382),y.e(697),y.e(695),y.e(903)]).then(y.bind(y,1843))).pack(_),c);case"report":return(0,N.Y_)((await(await Promise.
all([y.e(546),y.e(260),y.e(560),y.e(902),y.e(99)]).then(y.bind(y,3984))).mergeReports(_)).report,c);case"test":return(await Promise.all([y.e(546),y.e(260),y.e(560),y.e(158),y.e(336),y.e(902),y.e(518),
y.e(755)]).then(y.bind(y,6755))).runTest(_,c)}}async function ct(r){const g=[(0,k.z3)("bad-usage",r,{hint:"See cmake-rig --help."})];await(0,N.x3)((0,H.EI)({diagnostics:g}),st("check",[]).flags,process.
stderr);return 2}function lt(r){const g=r.includes("--")?r.slice(0,r.indexOf("--")):r;return g.includes("--help")||g.includes("-h")}async function jt(r){const g=Lt(r);const t=g?Ct(r):r;if(t instanceof
U.HR)return ct(t.about("Paddle's flags"));const[c,...s]=t;if(c===void 0){process.stderr.write(ot());return 2}if(c==="--version"||c==="help"||lt([c])){process.stdout.write(c==="--version"?`${mt.rE}
`:ot());return 0}const l=(0,K.Yq)(nt).parse(c);if(l instanceof U.HR)return ct(l.about("Command"));if(lt(s)){process.stdout.write(At(l));return 0}const _=st(l,s);const M=await St(l,_,g);const b=l==="en\
v"&&_.command.length===0&&_.flags.format!=="json";if(b&&M!==0){process.stdout.write((0,X.E)(_.flags.shell).failing(M))}return M};function xt(){let r=false;for(const g of[process.stdout,process.stderr]){
g.on("error",({code:t,message:c})=>{if(t==="EPIPE"||r)return;r=true;process.stderr.write(`error: cmake-rig cannot write its output: ${c}. [write-failed]
`)})}process.on("exit",g=>{if(r&&g===0)process.exitCode=1})};xt();jt(process.argv.slice(2)).then(r=>process.exitCode=r,r=>{console.error("cmake-rig has met a bug of its own. Please report it with this\
 text:\n",r);process.exitCode=3});module.exports=_t})();
