"use strict";exports.id=156;exports.ids=[156];exports.modules={2395:(function(b,m,a){a.d(m,{E:function(){return w},N:function(){return f}});var P=a(3342);var O=a(5324);const w=new P.HR("ctest is not on PATH. Insta\
ll CMake 3.20 or later");function f({status:h,stderr:g}){const $=g.replace(/^Errors while running CTest[^]*/m,"");const x=$.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,O.ml)(x,2e3)||`it exit\
ed with status ${String(h)}`}}),7156:(function(b,m,a){a.r(m);a.d(m,{readPreset:function(){return I}});var P=a(8161);var O=a.n(P);var w=a(6760);var f=a.n(w);var h=a(3342);var g=a(1650);var $=a(6906);var x=a(
2395);;const M={configuration:"--build-config","execution.jobs":"--parallel","execution.testLoad":"--test-load","execution.timeout":"--timeout","execution.showOnly":"--show-only"};const y={overwriteConfigurationFile:"\
--overwrite","output.outputLogFile":"--output-log","output.outputJUnitFile":"--output-junit","filter.include.name":"-R","filter.include.label":"-L","filter.exclude.name":"-E","filter.exclude.label":"-\
LE","execution.resourceSpecFile":"--resource-spec-file"};const T={"output.shortProgress":"--progress","output.quiet":"--quiet","filter.include.useUnion":"--union","execution.stopOnFailure":"--stop-on-\
failure","execution.scheduleRandom":"--schedule-random"};const E={any:"-FA",setup:"-FS",cleanup:"-FC"};function C({start:s,end:e,stride:t,specificTests:n=[]}){return[s,e,t,...n].join()}function D(s,e,t){
const[n,r,o]=[M[s],y[s],T[s]];if(n)return[`${n}=${String(e)}`];if(o)return e?[o]:[];if(r){const u=[e].flat().map(t);return u.filter(Boolean).map(i=>`${r}=${i}`)}switch(s){case"output.verbosity":return e===
"default"?[]:["--verbose"];case"execution.noTestsAction":return e==="default"?[]:[`--no-tests=${String(e)}`];case"execution.interactiveDebugging":return[`--interactive-debug-mode=${Number(e)}`];case"e\
xecution.repeat":{const{mode:u,count:i}=e;return[`--repeat=${u}:${i}`]}case"filter.include.index":return[`-I=${typeof e==="string"?t(e):C(e)}`];case"filter.exclude.fixtures":return Object.entries(e).flatMap(
([u,i])=>E[u]?`${E[u]}=${t(i)}`:[]);default:return[]}};const F=["environment","output","execution","filter","filter.include","filter.exclude"];const R=/\$(env|penv|)\{([^}]*)\}/g;const j=12;function S(s,e,t=""){
return Object.entries(s).flatMap(([n,r])=>{const o=t+n;if(F.includes(o))return S(r,e,`${o}.`);return[[o,{value:r,file:e}]]})}class N{machine;byPath=new Map;constructor(e){this.machine=e;for(const t of[
"CMakeUserPresets.json","CMakePresets.json"]){this.read(f().join(e.cwd,t))}}fieldsOf(e,t){const n=new Map;const r=new Set;const o=u=>{if(r.has(u))return;r.add(u);for(const[i,v]of this.byPath){const d=v[e]?.
find(l=>l.name===u);if(!d)continue;for(const[l,c]of S(d,i)){if(!n.has(l))n.set(l,c)}for(const l of[d.inherits??[]].flat())o(l)}};o(t);return n}expand({value:e,file:t},n){const{cwd:r,variables:o}=this.
machine;const u=(this.byPath.get(t)?.version??0)>=j;const i={sourceDir:(0,g.sq)(r),sourceParentDir:(0,g.sq)(f().dirname(r)),sourceDirName:f().basename(r),presetName:n.get("name")?.value,generator:n.get(
"generator")?.value??"",hostSystemName:O().type().replace("Windows_NT","Windows"),fileDir:(0,g.sq)(f().dirname(u?t:n.get("name")?.file??t)),dollar:"$",pathListSep:f().delimiter};return String(e).replace(
R,(v,d,l)=>{if(d==="")return String(i[l]);const c=d==="env"?n.get(`environment.${l}`):void 0;return c&&c.value!==null?this.expand(c,n):o[l]??""})}read(e){const t=g.aq.read(e);if(t===void 0||this.byPath.
has(e))return;const n=JSON.parse(t.replace(/^\ufeff/,""));this.byPath.set(e,n);for(const r of n.include??[]){this.read(f().resolve(f().dirname(e),this.expand({value:r,file:e},new Map)))}}}function A(s,e){
const t=new N(s);const n=t.fieldsOf("testPresets",e);const r=t.fieldsOf("configurePresets",n.get("configurePreset")?.value);const o=n.get("inheritConfigureEnvironment")?.value!==false;const u=[...r].filter(
([c])=>c==="generator"||o&&c.startsWith("environment."));const i=new Map([...u,...n]);const v=[...i].filter(([c,{value:p}])=>c.startsWith("environment.")&&p!==null).map(([c,p])=>[c.slice("environment.".
length),t.expand(p,i)]);const d=[...i].flatMap(([c,{value:p,file:L}])=>D(c,p,W=>t.expand({value:W,file:L},i)));const l=r.get("binaryDir");return{build:f().resolve(s.cwd,l?t.expand(l,r):"."),args:d,forTests:i.
get("execution.testPassthroughArguments")?.value??[],variables:Object.fromEntries(v)}}async function I(s,e){const t=(0,$.K7)(s,"ctest");if(!t)return x.E;const n=await s.probe(t,["--list-presets"],s.variables);
if(n.status!==0){return new h.HR(`ctest cannot read the presets: ${(0,x.N)(n)}`)}const r=n.stdout.match(/(?<=^ {2}").*?(?="(?: +- .*)?\r?$)/gm)??[];if(r.length===0)return new h.HR("the project has no \
test preset for this machine");if(!r.includes(e))return(0,h.a)(e,r);try{return A(s,e)}catch(o){if(o instanceof SyntaxError){return new h.HR(`a file of presets is not JSON: ${o.message}`)}throw o}}})};
;
