"use strict";exports.id=796;exports.ids=[796];exports.modules={7862:(function(q,V,u){u.d(V,{I:function(){return b}});function b(N){const A=N.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...A].
map(([,p="",g=""])=>[p,g]))}}),5465:(function(q,V,u){u.d(V,{L:function(){return F},U:function(){return H}});var b=u(6760);var N=u.n(b);var A=u(8211);var p=u(2869);var g=u(3342);var U=u(8850);var x=u(1650);
var L=u(8655);function F(v){const G=(0,x.z3)(()=>{(0,L.hV)(N().dirname(v),{})});return G instanceof g.HR?new g.g7([(0,p.z3)("write-failed",G.about("junit-file"))]):void 0}function H(v,G){const $=(0,x.
z3)(()=>{(0,L.hV)(N().dirname(v),{[N().basename(v)]:(0,A.aW)(G)})});return $ instanceof g.HR?(0,U.EI)({diagnostics:[(0,p.z3)("write-failed",$.about("junit-file"))]}):(0,U.EI)({notes:[`JUnit report: ${v}`]})}}),
9538:(function(q,V,u){u.d(V,{I$:function(){return T},tR:function(){return l},et:function(){return w}});var b=u(6760);var N=u.n(b);var A=u(7862);var p=u(8211);var g=u(2869);var U=u(3342);var x=u(5324);
var L=u(3401);;function F(m){return N().join(N().dirname(m),N().basename(m).replace(/(?<!-of-|\d)\d+/g,"#"))}async function H(m){const E=new Map;const _=await(0,p.fK)(m,y=>{if(y.outcome!=="passed"&&y.
outcome!=="failed")return;E.set(y.name,Math.max(y.seconds,E.get(y.name)??0))});return _ instanceof U.HR?_:{seconds:E,gpus:Number(_("gpus")[0])||0}}async function v(m,E,_){const y={seconds:new Map,gpus:0};
const Q=[];for(const d of E){const h=(0,L.I)(m,d);const R=h.filter(S=>_===void 0||F(S)!==F(_));if(h.length===0){const S=`timings: ${(0,x.TL)(d)} names no file, as is usual on a first run.`;Q.push((0,g.
lm)("bad-timings",S))}else if(R.length<h.length){const S=`timings: ${(0,x.TL)(d)} has reports that the shards of this run overwrite, so those are left out.`;Q.push((0,g.$e)("bad-timings",S,{hint:"Copy\
 them to another folder first."}))}for(const S of R){const M=await H(S);if(M instanceof U.HR){Q.push((0,g.$e)("bad-timings",M.about(`timings: ${S} is left out`)));continue}y.gpus=Math.max(y.gpus,M.gpus);
for(const[O,j]of M.seconds){y.seconds.set(O,Math.max(j,y.seconds.get(O)??0))}}}return{timings:y,diagnostics:Q}}var G=u(6419);var $=u(1650);;function l({cwd:m,settings:E}){return(0,A.I)($.aq.read(N().resolve(
m,E["build-dir"],"CMakeCache.txt"))??"")}function T({cwd:m,settings:E},_){const y=N().join(E["build-dir"],"junit",`${(0,p.Az)(E.shard)}.xml`);return N().resolve(m,E["junit-file"]??_?.junitFile??y)}async function w(m){
const{cwd:E,settings:_}=m;const{shard:y}=_;const Q=N().resolve(E,_["build-dir"]);const d=(0,G.l)(_["ctest-args"],process.env,O=>N().resolve(Q,O));if(d instanceof U.HR){return new U.g7([(0,g.z3)("bad-u\
sage",d.about("ctest-args"))])}const h=T(m,d);if($.aq.isFolder(h)){return new U.g7([(0,g.z3)("bad-usage",`junit-file: ${h} is a folder. Name a file in it.`)])}const{timings:R,diagnostics:S}=await v(E,
_.timings,y.count>1?h:void 0);const M=_["rerun-failed"]&&$.aq.exists(h)?await(0,p.ts)(h):void 0;if(M instanceof U.HR){return new U.g7([(0,g.z3)("bad-report",M.about(`rerun-failed cannot complete ${h}`))])}
if(_["rerun-failed"]&&!M){S.push((0,g.lm)("bad-report",`rerun-failed: there is no report at ${h}, so every test runs.`))}return{build:Q,junitFile:h,user:d,timings:R,earlier:M,diagnostics:S}}}),1796:(function(q,V,u){
u.d(V,{prepareAndTest:function(){return ms}});var b=u(8211);var N=u(6760);var A=u.n(N);var p=u(3342);var g=u(1650);;const U=10;const x=16384;function L(s){let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(
0,x-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let o=n.indexOf(U);o>=0;o=n.indexOf(U,i)){const r=e(n.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;s(r.endsWith("\r")?
r.slice(0,-1):r)}t=e(n.subarray(i))}}var F=u(8655);var H=u(4923);;const v=["CTestCustom.cmake","CTestCustom.ctest"];function G(s,t){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
function(rig_list_environment result)
  execute_process(COMMAND "\${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE text)
  string(REGEX MATCHALL "\\n[A-Za-z0-9_.+-]+=" names "\\n\${text}")
  string(REGEX REPLACE "[\\n=]" "" names "\${names}")
  set(\${result} "\${names}" PARENT_SCOPE)
endfunction()
cmake_policy(POP)
rig_list_environment(rig_names_before)
foreach(rig_name \${rig_names_before})
  set(rig_before_\${rig_name} "$ENV{\${rig_name}}")
endforeach()

if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
elseif(CMAKE_VERSION VERSION_LESS 4)
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
else()
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${(0,H.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,H.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,H.ce)(s)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,H.ce)(s)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,H.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var $=u(8137);;const l=[];function T({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function w(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function m(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new p.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:o=[]})=>{
const r={};for(const c of o)r[c.name]=c.value;const a=r;return{name:e,program:n?.[0],directory:a.WORKING_DIRECTORY,labels:a.LABELS??l,environment:a.ENVIRONMENT??l,timeout:a.TIMEOUT===0?void 0:a.TIMEOUT,
isDisabled:a.DISABLED??false,processors:a.PROCESSORS??1,hasAffinity:a.PROCESSOR_AFFINITY??false,rowGpus:a.MEASUREMENT?.find(({measurement:c})=>c===$.$)?.value,resourceGroups:(a.RESOURCE_GROUPS??[]).map(
({requirements:c})=>c.map(f=>({type:f[".type"],slots:f.slots}))),depends:a.DEPENDS??l,setsUp:a.FIXTURES_SETUP??l,cleansUp:a.FIXTURES_CLEANUP??l,requires:a.FIXTURES_REQUIRED??l,declaration:()=>[...w(a.
DEF_SOURCE_LINE),...T(t,i)]}})};const E=s=>(0,H.ce)(s).replaceAll("@","\\@");const _=s=>E((0,g.sq)(s));const y=s=>Buffer.from(s).toString("hex");const Q=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const d=`function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(call rig_add_\${ARGC})
  set(code [[_add_test("\${ARGV0}"]])
  set(launcher_args "\${rig_in_\${key}}")
  if(NOT launcher_args STREQUAL "")
    set(call rig_add_launched_\${ARGC})
    string(APPEND code " \${rig_launcher} \\\${launcher_args}")
  endif()
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  if(NOT COMMAND \${call})
    rig_define_call(\${call} "\${code}" \${ARGC})
  endif()
  cmake_language(CALL \${call})
  if(rig_isolates_others AND NOT DEFINED rig_in_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`;const h=`function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  foreach(index RANGE 2 \${ARGC})
    if(ARGV\${index} MATCHES "^(RESOURCE_GROUPS|GENERATED_RESOURCE_SPEC_FILE)$")
      set(ARGV\${index} IGNORED)
    endif()
  endforeach()
  if(NOT COMMAND rig_set_\${ARGC})
    rig_define_call(rig_set_\${ARGC} [[_set_tests_properties("\${ARGV0}"]] \${ARGC})
  endif()
  cmake_language(CALL rig_set_\${ARGC})
endfunction()
`;function R({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${_(t)} RESULT_VARIABLE rig_ignored)
subdirs(${_(s)})
file(LOCK ${_(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${_(s)})
  file(TOUCH ${_(e)})
endif()
`}function S(s){return R(s,"")}function M(s){return R(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${_(s.ownSpecMark)})
  endif()
endfunction()
`)}function O(s,{launcher:t,bookings:e,leftOut:n,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${E(t.map(E).join(" "))})
`,...n.map(C=>`set(rig_out_${y(C)} 1)
`),...e.map(({name:C,launcherArgs:D,program:I})=>{const k=`set(rig_in_${y(C)} "${D.join(";")}")
`;return I===void 0?k:`${k}set(rig_program_${y(C)} ${E(I)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:C,properties:D})=>{const I=Object.entries(D).map(([k,B])=>`${k} "${B}"`);return I.length>0?`${a}(${E(C)} PROPERTI\
ES ${I.join(" ")})
`:[]});const f=r.join("")+Q+d+(i?h:"");return R(s,f)+c.join("")};const j="CTestTestfile.cmake";const K="hooks.cmake";class tt{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,n,i,o){this.
ctest=t;this.build=e;this.folder=n;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:A().join(A().dirname(n),"lock"),ownSpecMark:A().join(n,"has-own-spec")}}static create(t,e,n){const i=r=>A().
join(e,r);const o=g.aq.read(i("CTestConfiguration.ini"))??g.aq.read(i("DartConfiguration.tcl"));return(0,g.z3)(()=>{(0,F.hV)(i("Testing/Temporary"),{});const r=(0,F.QD)(i("Testing/cmake-rig"),"run-");
if(o!==void 0){(0,F.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,g.sq)(r)}
`})}return new tt(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,g.z3)(()=>{(0,F.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!v.some(f=>g.aq.isFile(A().join(this.build,f))))return void 0;const n=(0,g.sq)(A().join(this.folder,"CTestCustom.cmake"));const i=this.write({[K]:G(n,(0,g.sq)(this.paths.lockFile))});if(i)return i;
const o=A().join(A().dirname(g.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",A().join(this.folder,K)];const a={cwd:this.build,onStdout:L(e),onStderr:L(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new p.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(S(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!g.aq.exists(n))await this.listWith(M(this.paths),e);return g.aq.exists(n)}async run(t,e,n,i){const o={cwd:this.folder,onStdout:L(n),onStderr:L(
i)};return this.write({[j]:O(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=A().join(A().dirname(this.folder),t);(0,g.CD)(()=>{(0,F.v$)(e);(0,F.W)(this.folder,e)});(0,F.v$)(this.
folder)}async listWith(t,e){const n=this.write({[j]:t});if(n)return n;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return m(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr).trim().replace(/\s+/g," ");return new p.HR(`ctest cannot list the tests: ${a.
replace(/\.$/,"")}`)}}var ut=u(4493);var W=u(2869);var X=u(5324);;function mt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...s.filter(
({isSolitary:n})=>n)].map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function et(s){const{ids:t,together:e,mask:n,innerMasks:i}=mt(s);if(t.length===0||
s.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[n,o.join()],...r])}var dt=u(8850);var vt=u(6906);var xt=u(7598);
var Dt=u(3059);;const Et=process.platform!=="win32";const bt=["SIGINT","SIGTERM","SIGHUP"];const Ft=2e3;function $t(s,t){(0,g.CD)(()=>process.kill(s,t))}class oe{variables;cancelledBy;mark=`CMAKE_RIG_\
RUN_${(0,xt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of bt)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:o}){if(this.
cancelledBy)return(0,Dt.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,Dt.n)(t,e,{cwd:n,env:r,stdio:["ignore","pipe","pipe"],detached:Et});if(a?.pid===
void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);const f=Et?-a.pid:a.pid;let C;this.stopCurrent=()=>{$t(f,"SIGTERM");C??=setTimeout(()=>{$t(f,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()},
Ft)};const D=await c;this.stopCurrent=void 0;if(C&&Et)await re(f);clearTimeout(C);if(Et)$t(f,"SIGKILL");return D}close(){for(const t of bt)process.off(t,this.cancel);for(const t of g.aq.list("/proc").
filter(e=>/^\d+$/.test(e))){if(g.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){$t(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function re(s){const t=Date.
now()+Ft;while(Date.now()<t&&(0,g.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var Gt=u(9700);var jt=u(5465);var ae=u(8161);var ce=u.n(ae);var st=u(968);;const Rt="-1";var kt=u(
8376);var ue=u(6092);;const Bt="gpus.log";function le({ids:s,mask:t,innerMasks:e},n){const i=s.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,kt.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
3
shift 3
rig_positions= rig_mask= rig_inner= rig_count=0
while [ $rig_count -lt "\${CTEST_RESOURCE_GROUP_COUNT:-0}" ]; do
  rig_group=CTEST_RESOURCE_GROUP_$rig_count
  eval "rig_position=\\\${\${rig_group}_GPUS#id:}"
  unset $rig_group \${rig_group}_GPUS \${rig_group}_CPUS
  [ -n "$rig_position" ] || break
  rig_position=\${rig_position%%,*}
  case $rig_position in
${i.join("\n")}
  esac
  case $rig_use in *:*)
    rig_rest=\${rig_use#*:}
    export "$rig_group=\${rig_use%%:*}" "\${rig_group}_\${rig_rest%:*}=id:$rig_position,slots:\${rig_rest#*:}" ;;
  esac
  rig_positions=$rig_positions,$rig_position rig_inner=$rig_inner,$rig_count rig_count=$((rig_count + 1))
done
case $rig_use in *:*) ;; *) unset CTEST_RESOURCE_GROUP_COUNT ;; esac
if [ "$rig_use" = mask ]; then
  rig_mask=\${rig_mask:-,${Rt}} rig_inner=\${rig_inner:-,${Rt}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,kt.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function fe({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([s,t,e,n])}
const [test, use, program, ...args] = process.argv.slice(2)
const [type, upperType, slots] = use.split(':')
const { env } = process
const positions = []
for (let count = 0; count < Number(env.CTEST_RESOURCE_GROUP_COUNT); count++) {
  const group = 'CTEST_RESOURCE_GROUP_' + count
  const position = /\\d+/.exec(env[group + '_GPUS'] ?? '')?.[0]
  for (const ending of ['', '_GPUS', '_CPUS']) delete env[group + ending]
  if (!position) break
  positions.push(position)
  if (slots) Object.assign(env, { [group]: type, [group + '_' + upperType]: 'id:' + position + ',slots:' + slots })
}
if (!slots) delete env.CTEST_RESOURCE_GROUP_COUNT
if (use === 'mask') {
  env[mask] = positions.map((position) => ids[position]).join() || '${Rt}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${Rt}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function de(s,t){if(s.platform!=="linux")return void 0;const e=o=>!ue.nN.test(o);const n=Object.keys(s.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,vt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function he(s,t,e,n){const i=de(t,n);const[o,r]=i?["launch.sh",le]:["launch.cjs",fe];return{files:{[o]:r(e,A().join(s,Bt))},command:[...i??
[process.execPath],A().join(s,o)]}}function pe(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var Ht=u(7975);;class ge{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const ht={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const me=/^(\d+): /;const Ee=/^ +Start +(\d+): ([^]*)$/;
const $e=/^[\d /]*Test +#(\d+): ([^]*)$/;const Pt=/ +(\d+\.\d+) sec$/;const Re=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Kt="Not Run";const Oe=/\*\*\*Not Run +[\d.]+ sec$/;const Te=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Ot=()=>performance.now()/1e3;function Se(s){const[,t="",e,n=s]=Re.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class _e{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=ht.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:me.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Ht.stripVTControlCharacters)(t))};onError=t=>{if(Te.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Kt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},Ot()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Kt}:o);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test command:"))this.starting=t;else if(n&&e.startsWith("Test timeout computed to be:")){n.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,n]=[Ee.exec(
t),$e.exec(t)];if(this.starting!==void 0&&(e??n)){if(Number(n?.[1])!==this.starting||!Oe.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Ot(),output:new ge(ht.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Pt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=Se(o.replace(Pt,""));const c=Number(
Pt.exec(e)?.[1]);const f=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(f);this.show(r==="failed"&&f.output?`${n}
${f.output}`:n)}executionOf(t,e,n,i){const o=n.outcome==="failed"||n.outcome==="lost";const r=o?this.room>0?ht.ofFailure:ht.afterThat:ht.ofOthers;const a=(0,Ht.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:f,hasRun:C}=e;return{number:t,name:c,...n,seconds:i,output:a,hasRun:C,start:f,end:Ot()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var nt=u(415);;const Ce=1e5;function Ae(s){const t=[...(0,st.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(f=>f.outcome==="failed");return{name:n,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Me(s,t){const e=(0,nt.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,nt.Mr)(n,"lost","it never started")))}function ve({status:s,stderr:t},e){if(s===void 0)return new p.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new p.HR(`it ended with status ${s}`)}class Pe{setup;began=Ot();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=Ce){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const f={...r,bookings:o.flatMap((z,it)=>e.has(z)?this.book(z,it):[]),leftOut:o.filter(z=>!e.has(z)).map(({name:z})=>z)};const C=String(
Math.min(r.jobs,n));const D=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",C];const I=new _e(a,c);const k=i.write(r.files)??await i.run(f,D,I.onLine,I.onError);const B=I.executions();
for(const z of B)this.executions.push(z);const J=Ae(B);return{results:[...J,...Me(t,J)],started:new Set(B.filter(({hasRun:z})=>z).map(({name:z})=>z)),failure:k instanceof p.HR?k:ve(k,J)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=pe(g.aq.read(A().join(t.folder,Bt))??"");const o=new Map(e.map(({name:a,need:c},f)=>[
a,{need:c,starts:i.get(f)}]));const r=[...Array(n).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:f,outcome:C})=>{const{need:D="all",starts:I}=o.
get(a)??{};const k=D==="all"?1:Math.min(1,D);const B={test:a,share:k,start:c-this.began,seconds:f-c,hasFailed:C==="failed"};return(D==="all"?r:I?.shift()??[]).map(J=>({...B,gpu:J}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const o={...n.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||n.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const It=100;const Tt=({outcome:s})=>s==="failed";function Ie(s,t,e){if(!t||t.outcome==="lost"||!(Tt(s)||Tt(t))){return s}const n=[...s.failedAttempts,
...Tt(s)&&e?[s]:[]];if(t.outcome==="skipped"&&n.length>0)return s;return{...t,failedAttempts:[...n,...t.failedAttempts]}}function Ne(s,t){const e=(0,nt.nG)(t.results);const n=[...(0,nt.nG)(s.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,f)=>Ie(c,r[f],s.started.has(i))):o});return{results:n,started:t.started,failure:t.failure}}
async function Ue(s,t,e,n,i){let o=await s.run(t);for(let r=1;r<=n&&!o.failure;r++){const a=new Set(o.results.filter(Tt).map(({name:I})=>I));const c=[...t.allowed].filter(({name:I})=>a.has(I));const f=(0,
X.hS)(c.length,"failed test");if(c.length>It){i(`${f} are too many for retries. The most is ${It}.`)}if(c.length===0||c.length>It)break;i(`Retry ${r} of ${n}, for ${f}:`);const C=e.withFixturesAround(
e.withOneUser(c,t.planned));const D=new Set([...C].filter(I=>t.allowed.has(I)));o=Ne(o,await s.run({planned:D,allowed:D},1))}return o};const Le=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Nt({
resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Vt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function we(s,t){const e=s.
rowGpus===void 0?void 0:$.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof p.HR))return e;const{length:n}=Nt(s);if(n>0)return n;if(s.environment.some(i=>Le.test(i)))return 0;return t.find(i=>Vt(i,s))?.
gpus}function ye(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function xe(s,t,e){const n=[...(0,st.$z)(s,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>we(c,t));const a=r.map(c=>c??e).reduce(ye);
return{name:i,tests:o,need:a,isDeclared:e!=="all"||r.includes(a)}});return n.sort((i,o)=>(0,st.n6)(i.name,o.name))}function Ut({tests:s}){return s.some(({isDisabled:t})=>!t)}function Wt({need:s,isDeclared:t},e){
return s==="all"?e>0||!t:s<=e};const St=1e3;const zt="resources.json";const De=1e9;const Xt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const _t=s=>({launcherArgs:[],program:void 0,
properties:s});function Jt(s,t){return{...Xt,jobs:s,book:e=>_t(s>1?{COST:t(e)}:{})}}function be({cores:s,narrowing:t},e,n){const i=({need:c,tests:f})=>c!==0&&f.some(C=>Nt(C).length===0);const o=t.ids.
length;const r=e.parallel??e.parallelLevel;const a=o>0||r===void 0;return{...Xt,isolatesOthers:a,jobs:r??Math.max(s,8*o),book:c=>_t({COST:n(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function Fe({ids:s,together:t},e){
const n={gpus:s.map((i,o)=>({id:String(o),slots:St+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[n]})}function Yt(s){return Math.ceil(s*St-1e-6)}function Ge({
need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(Nt).find(({length:n})=>n>1&&n===s)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function je({all:s,seconds:t,limitsLoad:e},n,i,o){
const r=n.narrowing.ids.length;const a=Math.min(n.cores,i.parallelLevel??Infinity);const c=s.flatMap(({tests:P})=>P);const f=he(o,n.machine,n.narrowing,c);const C=P=>P==="all"?r:n.narrowing.canShare?P:
Math.ceil(P);const D=i.parallel===void 0&&!e&&!c.some(({hasAffinity:P})=>P);const I=c.reduce((P,Y)=>Y.hasAffinity?Math.max(P,Y.processors):P,1);function k(P){const Y=C(P.need);const[Z,ot]=[Math.ceil(Y),
Yt(Math.min(1,Y))];const ft=Number(Z>1&&P.need!=="all");const at=Math.max(...P.tests.map(ct=>ct.processors));const wt=P.tests.some(({hasAffinity:ct})=>ct);return{RESOURCE_GROUPS:Y===0?`cpus:${Math.min(
a,at)}`:`${Z},gpus:${ot+ft}`,COST:Y===r&&r>1?De:t(P)*(Y||1),...wt?{}:{PROCESSORS:D&&Y>0?Z*ot:1}}}const B=(0,st.Am)(s.map(({need:P})=>C(P)));const J=P=>P<1?r*Math.floor(St/Yt(P)):Math.floor(r/P);const z=D?
r*St:Math.max(1,...B.filter(Boolean).map(J));const it=z+(B.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,it*I),args:["--resource-spec-file",A().join(o,zt)],files:{...f.files,[zt]:Fe(n.narrowing,
a)},launcher:f.command,replacesGroups:true,isolatesOthers:true,book(P,Y){if(!Ut(P))return _t({});const[Z,...ot]=(0,st.Am)(P.tests.map(at=>at.program));const ft=P.tests.some(({depends:at})=>at.length>0);
if(Z===void 0&&ot.length===0&&!ft){return _t({RUN_SERIAL:"ON"})}return{launcherArgs:[String(Y),Ge(P)],program:ot.length===0?Z:void 0,properties:k(P)}}}}function ke(s,t,e,n){const{all:i,hasOwnSpec:o,seconds:r}=s;
if(o)return be(t,e,r);if(t.narrowing.ids.length===0){return Jt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return Jt(1,r);return je(s,t,e,n)};const Be=.01;const He=.1;function Ke(s){
return Float64Array.from(s).sort()[s.length>>1]??1}function Qt(s,{seconds:t}){const e=s.some(({name:o})=>t.has(o));const n=({name:o,tests:r})=>e?t.get(o):r[0]?.timeout;const i=Ke(s.map(n).filter(o=>o!==
void 0));return o=>Math.max(Be,(o.tests.length>1&&!e?void 0:n(o))??i)}function Ve(s,t){const e=Qt(s,t);const n=s.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),Math.max(1,t.gpus));return i=>e(i)*i.tests.
length*(i.need==="all"?n:i.need||He)}function We(s,t,e){const n=s.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));
for(const{members:o,weight:r}of n){const a=i.reduce((c,f)=>f.weight<c.weight?f:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function ze(s,t){const e=new Map;t.forEach((i,o)=>{
for(const r of i)e.set(r,o)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,xt.createHash)("sha256").update(n.join("")).digest("hex").slice(0,16)}var Xe=u(5828);var Je=u(
1935);var Zt=u(8532);var Ye=u(6495);;function Qe({settings:s,config:t},e,n,i){const o=Ye.c.some(({language:D})=>!/^$|NOTFOUND$/.test(n.get(`CMAKE_${D}_COMPILER`)??""));const r=[...(0,Zt.tD)(e,t).keys()];
const a=r.length>0&&r.every(D=>n.get(Zt.Y6)?.split(";").includes(D));const c=i.some(({need:D,isDeclared:I})=>I&&D!==0);if(s["min-gpus"]===0||o||a||c)return[];const f=`min-gpus is ${s["min-gpus"]}, but\
 the build has no GPU language, and no test says that it needs a GPU.`;const C="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set \
gpus-per-test.";return[(0,W.$e)("doubtful-environment",f,{hint:C})]}var Ze=u(6021);var qe=u(7033);var ts=u(1266);;function es(s){const t=(0,st.RZ)(()=>{const e=new ts.c(s);const n=(0,qe.$P)(s.tree).tables.
flatMap(i=>e.get(i)??[]);return(0,st.$z)(n.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});return({name:e,declaration:n})=>{const i=n().map(({file:a,line:c})=>({file:(0,Ze.tc)(s,a),
line:c})).filter(({file:a})=>!(0,g.dr)(a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===0||i.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function ss(s,t,e){
const n=es(s);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.name)?.next().value;return r&&(o.outcome==="failed"||(0,nt.s8)(o))?{...o,place:n(r)}:o})};function qt({
need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,X.hS)(s,"GPU")}`}function ns(s,t,e){const n=[...t.withAllTheyNeed(s)];const i=new Set(n.filter(c=>Ut(c)&&!Wt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.
has(c);const a=s.filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),allowed:new Set([...t.withAllTheyNeed(a)].filter(r)),skipped:n.filter(c=>o.has(c)).flatMap(c=>{const f=i.has(c)?qt(c):
"needs a fixture whose setup needs more GPUs";return c.tests.map(()=>(0,nt.Mr)(c.name,"skipped",f))})}}function is(s,t){const e=s.filter(n=>Ut(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Wt(
n,t))?[]:e.map(n=>`${n.name} (${qt(n)})`)};const Ct=(s,t)=>s.tests.length===1&&s.tests[0]?t(s.tests[0]):s.tests.flatMap(t);const pt=s=>Ct(s,({requires:t,isDisabled:e})=>e?[]:t);const te=s=>Ct(s,({setsUp:t})=>t);
const ee=s=>Ct(s,({cleansUp:t})=>t);const gt=s=>[...te(s),...ee(s)];function lt(s,t){const e=new Set(s);for(const n of e)for(const i of t(n))e.add(i);return e}function Lt(s,t){const e=(0,st.$z)(s.flatMap(
n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}class os{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,
n]));this.providersOf=Lt(t,gt);const e=this.withFixtures(t.filter(n=>gt(n).length===0));this.shared=new Set([...e].filter(n=>gt(n).length>0))}withFixtures(t){return lt(t,e=>pt(e).flatMap(this.providersOf))}withFixturesAround(t){
return lt(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return lt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Lt(t.length>0?this.all:[],pt);return lt(t,n=>te(
n).flatMap(e))}withOneUser(t,e){const n=Lt([...t,...e],pt);return[...lt(t,i=>gt(i).flatMap(o=>n(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(
o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const n=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...lt([o],a=>n.
get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);return[r]})}fixtureTestsOf(t){return[...pt(t),...gt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=ee(t);return Ct(t,({depends:n})=>n).flatMap(
n=>this.byName.get(n)??[]).filter(n=>!pt(n).some(i=>e.includes(i)))}};function rs({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,o)=>{if(n||e.some(c=>Vt(i,c)))return[];
const r=["name","label"].flatMap(c=>i[c]?`${c}: ${i[c].source}`:[]);const a=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,X.hS)(e.length,"test")}.`;return(0,W.$e)("unused-rule",
a,{file:t})})}function as(s,t){const e=s===0?"No GPU is visible":`This runner can give a test only ${(0,X.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-\
args or their arch.";return(0,W.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,X.KE)(t,5)}.`,{hint:n})}function cs({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is \
the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,W.z3)("bad-report",t,{hint:e})}function us({
results:s},t,e){const[n,i]=[(0,nt.nG)(s),new Set(e)];return t.filter(o=>n.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function ls(s,t,e,n){const{shard:i,"gpus-per-test":o}=s.
settings;const r=e.hasOwnSpec?Infinity:n;const a=xe(e.tests,s.config["test-gpus"],o);const c=is(a,r);if(c.length>0)return new p.g7([as(r,c)]);const f=new os(a);const C=We(f.sets(),i.count,Ve(a,t.timings));
const D=ze(a,C);let I=C[i.index-1]??[];const{earlier:k}=t;if(k){const it=k.split===D&&k.shard.index===i.index&&k.shard.count===i.count;if(!it)return new p.g7([cs(t)]);if(k.errors.length===0){I=f.withOneUser(
us(k,a,I),f.withFixtures(I))}}const B=ns(I,f,r);const J=(0,X.KE)(B.skipped.map(({name:it,reason:P})=>`${it} (${P})`),100);const z=J?[(0,W.$e)("test-skipped",`This runner can give a test ${(0,X.hS)(r,"\
GPU")}. Skipped: ${J}.`)]:[];return{...B,all:a,ties:f,split:D,diagnostics:[...rs(s,e),...z]}}var At=u(9538);;const fs=65535;function ds(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{
const i=s+1+n%Math.max(1,fs-s-e);return i>=t.first?i+e:i}}function hs({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];
return[`${(0,X.hS)(n,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}async function ps(s,t,{stage:e,machine:n,target:i,
print:o}){const{settings:r,config:a}=s;const{user:c,timings:f,earlier:C}=t;const D=rt=>{if(c.verbosity!=="quiet")o(`${rt}
`)};const I=await e.runHook("PRE_TEST",D)??await(0,ut.H)(e,c);if(I instanceof p.HR)return I;const k=mt(i);const B=ls(s,t,I,k.together);if(B instanceof p.HR)return B;const{all:J}=B;const z={machine:n,cores:ce().
availableParallelism(),narrowing:k};const it={all:J,hasOwnSpec:I.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:Qt(J,f)};const P=I.hasOwnSpec?0:i.gpus.length;const Y=r.rendezvous?Number(n.variables.
MASTER_PORT):NaN;const Z=new Pe({stage:e,all:J,gpus:P,print:o,schedule:ke(it,z,c,e.folder),args:I.args,verbosity:c.verbosity,portOf:Y>0?ds(Y,a.ports):void 0});const ot=await Ue(Z,B,B.ties,r.retries,D);
const ft=e.isCancelled()?void 0:await e.runHook("POST_TEST",D);const at=[...ot.failure?[(0,W.z3)("bad-build",e.isCancelled()?"The run was cancelled.":ot.failure.about("ctest failed"))]:[],...ft?[(0,W.
z3)("bad-build",ft.about("After the tests"))]:[]];const wt=(0,nt.C2)(B.skipped,C?.results??[]);const ct=(0,nt.C2)(wt,ss(s,J,ot.results));const Es=ct.some(({outcome:rt})=>rt==="failed"||rt==="lost");const $s=k.
ids.slice(0,P).map((rt,Rs)=>`GPU ${/^\d+$/.test(rt)?rt:Rs}`);const yt={gpus:$s,seconds:Z.seconds(),uses:Z.gpuUses()};const ie=yt.uses.length>0?[yt]:[];const{shard:Mt}=r;return{report:(0,dt.kg)([(0,Xe.
L)(Mt.count>1?`Shard ${Mt.index} of ${Mt.count}`:"Tests",ct),(0,dt.EI)({diagnostics:[...B.diagnostics,...Qe(s,i,(0,At.tR)(s),J),...at],notes:[...ie.map(Je.YR),...hs(B,P,t)],timelines:ie})]),junit:{split:B.
split,shard:Mt,gpus:i.gpus.length,seconds:(C?.seconds??0)+yt.seconds,errors:Es?[]:at.map(({message:rt})=>rt),results:ct}}};function se({settings:s},t){const e=()=>t.about(`build-dir ${(0,X.TL)(s["buil\
d-dir"])}`);return(0,dt.EI)({diagnostics:t instanceof p.g7?t.findings:[(0,W.z3)("bad-build",e())]})}async function gs(s,t,{environment:e},{onOutput:n,adjust:i=o=>o}){const o={...(0,Gt.j)(e),...et(e.target)};
const r={...(0,vt.g8)(s.cwd),variables:i(o)};const a=(0,vt.K7)(r,"ctest");const c=(0,ut.D)(t.build)??(0,jt.L)(t.junitFile);if(c||!a){return c??new p.HR("ctest is not on PATH. Install CMake 3.20 or lat\
er")}const f=new oe({...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const C=tt.create(a,t.build,f);try{return C instanceof p.HR?C:await ps(s,t,{stage:C,machine:r,target:e.
target,print:n})}finally{f.close();if(C instanceof tt)C.close((0,b.Az)(s.settings.shard))}}async function ne(s,t){const[e,n]=await Promise.all([(0,At.et)(s),(0,Gt.prepareEnvironment)(s,{buildCache:(0,
At.tR)(s)})]);const i=(...c)=>{const f=t.listsEnvironment?n.report.listings:[];return{...n,report:(0,dt.kg)([...c,{...n.report,listings:f}])}};const o=e instanceof p.HR?(0,At.I$)(s):e.junitFile;if(!s.
settings["rerun-failed"]&&g.aq.isFile(o))(0,F.nM)(o);if(e instanceof p.HR)return i(se(s,e));const{diagnostics:r}=e;if(!n.ready)return n;const a=await gs(s,e,n.ready,t);if(a instanceof p.HR)return i(se(
s,a));return{...i(a.report,(0,dt.EI)({diagnostics:r}),(0,jt.U)(o,a.junit)),junitFile:o}}async function ms(s,t){const{archive:e}=s.settings;if(!e)return ne(s,t);const{unpackAndTest:n}=await Promise.all(
[u.e(697),u.e(828),u.e(517)]).then(u.bind(u,2517));return n(s,e,i=>ne(s,{...t,adjust:i}))}}),8211:(function(q,V,u){u.d(V,{aW:function(){return m},fK:function(){return y},ts:function(){return Q},Az:function(){
return T}});var b=u(3342);var N=u(578);var A=u(2560);var p=u.n(A);var g=u(1650);;const U=2e5;class x extends Error{}async function L(d,h,R){const S=[];const M=p().parser(true);M.onopentag=({name:O,attributes:j})=>{
if(S.length===0&&!h.includes(O))return;const K={name:O,attributes:j,children:[],text:""};S.at(-1)?.children.push(K);S.push(K)};M.onclosetag=()=>{const O=S.pop();if(O&&S.length===0)R(O)};M.ontext=M.oncdata=
O=>{const j=S.at(-1);if(j)j.text=(j.text+O).slice(-U)};M.onerror=({message:O})=>{throw new x(`it is not XML, or is cut short (${O.split("\n",1).join("")}, line ${M.line+1})`)};try{for await(const O of(0,
g.w7)(d))M.write(O);M.close();return void 0}catch(O){if(O instanceof x||(0,g.Or)(O))return new b.HR(O.message);throw O}}function F(d,h){return d?.children.find(R=>R.name===h)}function H(d){return d.replace(
/[&<>"]/g,h=>`&#${h.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function v(d){return Object.entries(d).map(([h,R])=>R===void 0?"":` ${h}="${H(String(R))}"`).join("")}
;const G="cmake-rig.";const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const l=["flakyFailure","rerunFailure"];function T({index:d,count:h}){return`shard-${d}-of-${h}`}function w({
name:d,outcome:h,reason:R,seconds:S,output:M,place:O,failedAttempts:j}){const K=et=>`<system-out>${H(et)}</system-out>`;const tt=h==="passed"?"flakyFailure":"rerunFailure";const ut=et=>`<${tt}${v({message:et.
reason,time:et.seconds})}>${K(et.output)}</${tt}>`;const W=$[h];const X=[...W?[`<${W}${v({message:R})}/>`]:[],...j.map(ut),K(M)];const mt=v({name:d,classname:d,time:Number(S.toFixed(3)),file:O?.file,line:O?.
line});return`  <testcase${mt}>
${X.map(et=>`    ${et}
`).join("")}  </testcase>
`}function m({split:d,shard:h,gpus:R,seconds:S,errors:M,results:O}){const j=W=>O.filter(X=>X.outcome===W).length;const K=v({name:T(h),tests:O.length,failures:j("failed"),errors:j("lost"),skipped:j("sk\
ipped"),time:O.reduce((W,X)=>W+X.seconds,0).toFixed(3)});const tt={split:d,shard:h.index,shards:h.count,tests:O.length,gpus:R,seconds:S.toFixed(3)};const ut=[...Object.entries(tt),...M.map(W=>["error",
W])].map(([W,X])=>`    <property${v({name:G+W,value:X})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${K}>
  <properties>
${ut.join("")}  </properties>
${O.map(w).join("")}</testsuite>
`}function E(d,h){const R=Number(d.attributes.time);return{reason:h?.attributes.message??"",seconds:Number.isFinite(R)?R:0,output:F(d,"system-out")?.text??""}}function _(d){const{name:h="",status:R,file:S,
line:M}=d.attributes;const O=["failed","lost","skipped"].find(K=>F(d,$[K]));const j=d.children.filter(K=>l.includes(K.name));return{...E(d,O&&F(d,$[O])),name:h,outcome:O??(R==="disabled"||R==="notrun"?
"skipped":"passed"),failedAttempts:j.map(K=>E(K,K)),place:S===void 0?void 0:{file:S,line:Number(M)||void 0}}}async function y(d,h){const R=[];const S=await L(d,["testcase","property"],M=>{if(M.name===
"testcase")h(_(M));else R.push(M.attributes)});return S??(M=>R.flatMap(O=>O.name===G+M?O.value??"":[]))}async function Q(d){const h=[];const R=await y(d,K=>h.push(K));if(R instanceof b.HR)return R;const S=K=>Number(
R(K)[0])||0;const[M,...O]=R("split");const j={index:S("shard"),count:S("shards")};if(!M||O.length>0||!(j.index>=1&&j.index<=j.count&&j.count<=N.b.shards)){return new b.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(h.length!==S("tests")){return new b.HR(`it has ${h.length} of its ${S("tests")} results, so it was changed after the run`)}return{split:M,shard:j,gpus:S(
"gpus"),seconds:S("seconds"),errors:R("error"),results:h}}}),3401:(function(q,V,u){u.d(V,{I:function(){return g}});var b=u(6760);var N=u.n(b);var A=u(3382);var p=u(1650);function g(U,x){const L=N().resolve(
U,x);if(p.aq.isFile(L))return[L];const F={absolute:true,dot:true,expandDirectories:false};const H=p.aq.isFolder(L)?(0,A.AZ)("**/*.xml",{...F,cwd:L}):(0,A.AZ)((0,p.sq)(x),{...F,cwd:U});return H.map(v=>N().
normalize(v)).sort()}}),415:(function(q,V,u){u.d(V,{C2:function(){return g},Mr:function(){return N},nG:function(){return p},pJ:function(){return U},s8:function(){return A}});var b=u(968);function N(x,L,F){
return{name:x,outcome:L,reason:F,seconds:0,output:"",failedAttempts:[]}}function A({outcome:x,failedAttempts:L}){return x==="passed"&&L.length>0}function p(x){return(0,b.$z)(x,({name:L})=>L)}function g(x,L){
return[...new Map([...p(x),...p(L)]).values()].flat()}function U(x){return x.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4493:(function(q,V,u){u.d(V,{D:function(){return x},
H:function(){return H}});var b=u(6760);var N=u.n(b);var A=u(7862);var p=u(3342);var g=u(5324);var U=u(1650);function x(v){if(!U.aq.isFolder(v)){return new p.HR("the folder does not exist. Configure an\
d build first")}if(U.aq.isFile(N().join(v,"CTestTestfile.cmake")))return void 0;return new p.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function L(v){const G=(0,
A.I)(U.aq.read(N().join(v,"CMakeCache.txt"))??"");const $=/Multi-Config|Visual Studio|Xcode/.test(G.get("CMAKE_GENERATOR")??"");return $?G.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function F(v,G){
const $=G.hasConfiguration?[]:L(v.build);const l=new Map;for(const E of $){const _=await v.list([...G.passed,"-C",E]);l.set(E,_ instanceof p.HR?Infinity:_.filter(({program:y})=>!y).length)}const T=Math.
min(...l.values());const[w,...m]=$.filter(E=>l.get(E)===T);if(w===void 0)return[];if(m.length===0)return["-C",w];return new p.HR(`it is not clear which of ${(0,g.KE)([w,...m])} to test. Name one in ct\
est-args, as in "-C ${w}"`)}async function H(v,G){const $=await F(v,G);if($ instanceof p.HR)return $;const l=[...G.passed,...$];const T=await v.list(l);if(T instanceof p.HR)return T;if(T.length===0){return new p.
HR(`it has no tests${G.hasFilter?" that ctest-args selects":""}`)}if(G.needsEnabledTest&&T.every(({isDisabled:w})=>w)){return new p.HR("all its tests are disabled")}return{tests:T,args:l,isFiltered:G.
hasFilter,hasOwnSpec:G.hasSpec||await v.hasOwnSpec(T,l)}}}),6419:(function(q,V,u){u.d(V,{l:function(){return $}});var b=u(3342);var N=u(5324);const A=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"i\
t would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,
"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const p=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const g=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;const U=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;
const x=/^(?:-Q|--quiet)$/;const L=/^(?:-VV?|--(?:extra-)?verbose)$/;const F=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function H(l){return/^\d+$/.test(l??"")?Number(l)||Infinity:void 0}
function v(l){const T=l.findLastIndex(w=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(w));if(T<0)return void 0;return H(/\d+/.exec(l[T]??"")?.[0]??l[T+1])??Infinity}function G(l){const T=l.at(-1)??"";if([p,
g,U].some(w=>w.test(T))){return new b.HR(`${T} needs a value`)}for(const w of l.filter((m,E)=>g.test(l[E-1]??""))){try{new RegExp(w)}catch{return new b.HR(`${(0,N.TL)(w)} is not a regular expression`)}}
return void 0}function $(l,T,w){for(const[d,h]of A){const R=l.find(S=>d.test(S));if(R)return new b.HR(`${R} cannot be used, as ${h}`)}const m=l.flatMap(d=>{const[,h="",R=""]=/^([^=]+)=(.*)$/.exec(d)??
[];return p.test(h)?[h,R]:d}).map((d,h,R)=>p.test(R[h-1]??"")?w(d):d);const E=G(m);if(E)return E;const _=d=>m.some(h=>d.test(h));const y=m.indexOf("--output-junit");const Q=m.findLast(d=>d.startsWith(
"--no-tests="))?.split("=")[1];return{passed:(y<0?m:m.toSpliced(y,2)).filter(d=>![x,L,F].some(h=>h.test(d))),parallel:v(m),parallelLevel:H(T.CTEST_PARALLEL_LEVEL),hasFilter:_(/^(?:-[REL]|--(?:tests|exclude|label)-)/),
hasSpec:m.includes("--resource-spec-file"),hasConfiguration:_(/^(?:-C|--build-config)/),limitsLoad:_(/^--test-load/),verbosity:_(x)?"quiet":_(L)?"verbose":"normal",needsEnabledTest:(Q??T.CTEST_NO_TESTS_ACTION)===
"error",junitFile:y<0?void 0:m[y+1]}}}),5828:(function(q,V,u){u.d(V,{L:function(){return G},s:function(){return v}});var b=u(415);var N=u(2869);var A=u(5324);var p=u(8850);const g=10;function U($,l){return $.
filter(T=>T.outcome===l)}function x({name:$,reason:l,output:T,place:w,failedAttempts:m}){const E=m.length>0?` ${m.length+1} times`:"";const _=`${$} failed${E}: ${l.replace(/\.$/,"")}.`;return(0,N.z3)(
"test-failed",_,{...w,test:$,output:(0,b.pJ)(T)})}function L({name:$,place:l,failedAttempts:T}){const{reason:w="",output:m=""}=T[0]??{};const E=`${$} passed only at attempt ${T.length+1}. At first it \
failed: ${w}.`;return(0,N.$e)("test-flaky",E,{...l,test:$,output:(0,b.pJ)(m)})}function F($){if($.length===0)return[];const l=(0,A.KE)($.map(({name:T,reason:w})=>`${T} (${w})`));return[(0,N.z3)("tests\
-lost",`There is no result for ${(0,A.hS)($.length,"test")}: ${l}.`)]}function H($){const l=(m,E)=>({title:m,columns:["Test","Why"],rows:U($,E).map(({name:_,reason:y})=>[_,y])});const T=$.filter(b.s8).
map(({name:m,failedAttempts:E})=>[m,String(E.length+1)]);const w=$.filter(({outcome:m,seconds:E})=>m!=="skipped"&&E>0).sort((m,E)=>E.seconds-m.seconds).slice(0,g).map(({name:m,seconds:E})=>[m,E.toFixed(
2)]);return[l("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:T},{title:"Slowest tests",columns:["Test","Seconds"],rows:w},l("Skipped tests","skipped")].filter(({rows:m})=>m.
length>0)}function v($){const l=w=>U($,w).length;const T=$.filter(b.s8).length;return[`${l("passed")} passed${T>0?` (${T} of them flaky)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("l\
ost")>0?[`${l("lost")} without a result`]:[]].join(", ")}function G($,l){return(0,p.EI)({diagnostics:[...F(U(l,"lost")),...U(l,"failed").map(x),...l.filter(b.s8).map(L)],notes:[`${$}: ${v(l)}.`],listings:H(
l)})}})};;
