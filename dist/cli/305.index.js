"use strict";exports.id=305;exports.ids=[305];exports.modules={2305:(function(q,V,u){u.r(V);u.d(V,{runTest:function(){return $s}});var v=u(8655);var U=u(8211);var H=u(6760);var p=u.n(H);var $=u(3342);var g=u(1650);
;const L=10;const D=16384;function F(s){let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,D-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let o=n.indexOf(L);o>=0;o=
n.indexOf(L,i)){const r=e(n.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;s(r.endsWith("\r")?r.slice(0,-1):r)}t=e(n.subarray(i))}}var B=u(4923);;const I=["CTestCustom.cmake","CTestCustom.ctest"];function b(s,t){
return`cmake_policy(PUSH)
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
file(WRITE ${(0,B.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,B.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,B.ce)(s)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,B.ce)(s)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,B.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var R=u(8137);;const l=[];function S({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function w(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function m(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new $.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:o=[]})=>{
const r={};for(const c of o)r[c.name]=c.value;const a=r;return{name:e,program:n?.[0],directory:a.WORKING_DIRECTORY,labels:a.LABELS??l,environment:a.ENVIRONMENT??l,timeout:a.TIMEOUT===0?void 0:a.TIMEOUT,
isDisabled:a.DISABLED??false,processors:a.PROCESSORS??1,hasAffinity:a.PROCESSOR_AFFINITY??false,rowGpus:a.MEASUREMENT?.find(({measurement:c})=>c===R.$)?.value,resourceGroups:(a.RESOURCE_GROUPS??[]).map(
({requirements:c})=>c.map(f=>({type:f[".type"],slots:f.slots}))),depends:a.DEPENDS??l,setsUp:a.FIXTURES_SETUP??l,cleansUp:a.FIXTURES_CLEANUP??l,requires:a.FIXTURES_REQUIRED??l,declaration:()=>[...w(a.
DEF_SOURCE_LINE),...S(t,i)]}})};const E=s=>(0,B.ce)(s).replaceAll("@","\\@");const C=s=>E((0,g.sq)(s));const y=s=>Buffer.from(s).toString("hex");const Q=`function(rig_define_call name code count)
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
`;function O({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${C(t)} RESULT_VARIABLE rig_ignored)
subdirs(${C(s)})
file(LOCK ${C(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${C(s)})
  file(TOUCH ${C(e)})
endif()
`}function _(s){return O(s,"")}function M(s){return O(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${C(s.ownSpecMark)})
  endif()
endfunction()
`)}function T(s,{launcher:t,bookings:e,leftOut:n,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${E(t.map(E).join(" "))})
`,...n.map(A=>`set(rig_out_${y(A)} 1)
`),...e.map(({name:A,launcherArgs:x,program:N})=>{const j=`set(rig_in_${y(A)} "${x.join(";")}")
`;return N===void 0?j:`${j}set(rig_program_${y(A)} ${E(N)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:A,properties:x})=>{const N=Object.entries(x).map(([j,k])=>`${j} "${k}"`);return N.length>0?`${a}(${E(A)} PROPERTI\
ES ${N.join(" ")})
`:[]});const f=r.join("")+Q+d+(i?h:"");return O(s,f)+c.join("")};const G="CTestTestfile.cmake";const K="hooks.cmake";class tt{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,n,i,o){this.
ctest=t;this.build=e;this.folder=n;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:p().join(p().dirname(n),"lock"),ownSpecMark:p().join(n,"has-own-spec")}}static create(t,e,n){const i=r=>p().
join(e,r);const o=g.aq.read(i("CTestConfiguration.ini"))??g.aq.read(i("DartConfiguration.tcl"));return(0,g.z3)(()=>{(0,v.hV)(i("Testing/Temporary"),{});const r=(0,v.QD)(i("Testing/cmake-rig"),"run-");
if(o!==void 0){(0,v.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,g.sq)(r)}
`})}return new tt(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,g.z3)(()=>{(0,v.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!I.some(f=>g.aq.isFile(p().join(this.build,f))))return void 0;const n=(0,g.sq)(p().join(this.folder,"CTestCustom.cmake"));const i=this.write({[K]:b(n,(0,g.sq)(this.paths.lockFile))});if(i)return i;
const o=p().join(p().dirname(g.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",p().join(this.folder,K)];const a={cwd:this.build,onStdout:F(e),onStderr:F(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new $.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(_(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!g.aq.exists(n))await this.listWith(M(this.paths),e);return g.aq.exists(n)}async run(t,e,n,i){const o={cwd:this.folder,onStdout:F(n),onStderr:F(
i)};return this.write({[G]:T(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=p().join(p().dirname(this.folder),t);(0,g.CD)(()=>{(0,v.v$)(e);(0,v.W)(this.folder,e)});(0,v.v$)(this.
folder)}async listWith(t,e){const n=this.write({[G]:t});if(n)return n;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return m(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr).trim().replace(/\s+/g," ");return new $.HR(`ctest cannot list the tests: ${a.
replace(/\.$/,"")}`)}}var ut=u(4493);var W=u(2869);var X=u(5324);;function mt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...s.filter(
({isSolitary:n})=>n)].map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function et(s){const{ids:t,together:e,mask:n,innerMasks:i}=mt(s);if(t.length===0||
s.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[n,o.join()],...r])}var dt=u(8850);var Mt=u(6906);var xt=u(7598);
var Dt=u(3059);;const Et=process.platform!=="win32";const bt=["SIGINT","SIGTERM","SIGHUP"];const Ft=2e3;function $t(s,t){(0,g.CD)(()=>process.kill(s,t))}class re{variables;cancelledBy;mark=`CMAKE_RIG_\
RUN_${(0,xt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of bt)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:o}){if(this.
cancelledBy)return(0,Dt.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,Dt.n)(t,e,{cwd:n,env:r,stdio:["ignore","pipe","pipe"],detached:Et});if(a?.pid===
void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);const f=Et?-a.pid:a.pid;let A;this.stopCurrent=()=>{$t(f,"SIGTERM");A??=setTimeout(()=>{$t(f,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()},
Ft)};const x=await c;this.stopCurrent=void 0;if(A&&Et)await ae(f);clearTimeout(A);if(Et)$t(f,"SIGKILL");return x}close(){for(const t of bt)process.off(t,this.cancel);for(const t of g.aq.list("/proc").
filter(e=>/^\d+$/.test(e))){if(g.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){$t(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function ae(s){const t=Date.
now()+Ft;while(Date.now()<t&&(0,g.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var Gt=u(9700);var jt=u(5465);var ce=u(8161);var ue=u.n(ce);var st=u(968);;const Rt="-1";var kt=u(
8376);var le=u(6092);;const Bt="gpus.log";function fe({ids:s,mask:t,innerMasks:e},n){const i=s.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,kt.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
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
`}function de({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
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
`}function he(s,t){if(s.platform!=="linux")return void 0;const e=o=>!le.nN.test(o);const n=Object.keys(s.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function pe(s,t,e,n){const i=he(t,n);const[o,r]=i?["launch.sh",fe]:["launch.cjs",de];return{files:{[o]:r(e,p().join(s,Bt))},command:[...i??
[process.execPath],p().join(s,o)]}}function ge(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var Ht=u(7975);;class me{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const ht={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Ee=/^(\d+): /;const $e=/^ +Start +(\d+): ([^]*)$/;
const Re=/^[\d /]*Test +#(\d+): ([^]*)$/;const Pt=/ +(\d+\.\d+) sec$/;const Oe=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Kt="Not Run";const Te=/\*\*\*Not Run +[\d.]+ sec$/;const Se=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Ot=()=>performance.now()/1e3;function _e(s){const[,t="",e,n=s]=Oe.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class Ce{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=ht.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Ee.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Ht.stripVTControlCharacters)(t))};onError=t=>{if(Se.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Kt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},Ot()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Kt}:o);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test command:"))this.starting=t;else if(n&&e.startsWith("Test timeout computed to be:")){n.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,n]=[$e.exec(
t),Re.exec(t)];if(this.starting!==void 0&&(e??n)){if(Number(n?.[1])!==this.starting||!Te.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Ot(),output:new me(ht.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Pt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=_e(o.replace(Pt,""));const c=Number(
Pt.exec(e)?.[1]);const f=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(f);this.show(r==="failed"&&f.output?`${n}
${f.output}`:n)}executionOf(t,e,n,i){const o=n.outcome==="failed"||n.outcome==="lost";const r=o?this.room>0?ht.ofFailure:ht.afterThat:ht.ofOthers;const a=(0,Ht.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:f,hasRun:A}=e;return{number:t,name:c,...n,seconds:i,output:a,hasRun:A,start:f,end:Ot()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var nt=u(415);;const Ae=1e5;function ve(s){const t=[...(0,st.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(f=>f.outcome==="failed");return{name:n,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Me(s,t){const e=(0,nt.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,nt.Mr)(n,"lost","it never started")))}function Pe({status:s,stderr:t},e){if(s===void 0)return new $.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new $.HR(`it ended with status ${s}`)}class Ie{setup;began=Ot();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=Ae){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const f={...r,bookings:o.flatMap((z,it)=>e.has(z)?this.book(z,it):[]),leftOut:o.filter(z=>!e.has(z)).map(({name:z})=>z)};const A=String(
Math.min(r.jobs,n));const x=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",A];const N=new Ce(a,c);const j=i.write(r.files)??await i.run(f,x,N.onLine,N.onError);const k=N.executions();
for(const z of k)this.executions.push(z);const J=ve(k);return{results:[...J,...Me(t,J)],started:new Set(k.filter(({hasRun:z})=>z).map(({name:z})=>z)),failure:j instanceof $.HR?j:Pe(j,J)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=ge(g.aq.read(p().join(t.folder,Bt))??"");const o=new Map(e.map(({name:a,need:c},f)=>[
a,{need:c,starts:i.get(f)}]));const r=[...Array(n).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:f,outcome:A})=>{const{need:x="all",starts:N}=o.
get(a)??{};const j=x==="all"?1:Math.min(1,x);const k={test:a,share:j,start:c-this.began,seconds:f-c,hasFailed:A==="failed"};return(x==="all"?r:N?.shift()??[]).map(J=>({...k,gpu:J}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const o={...n.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||n.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const It=100;const Tt=({outcome:s})=>s==="failed";function Ne(s,t,e){if(!t||t.outcome==="lost"||!(Tt(s)||Tt(t))){return s}const n=[...s.failedAttempts,
...Tt(s)&&e?[s]:[]];if(t.outcome==="skipped"&&n.length>0)return s;return{...t,failedAttempts:[...n,...t.failedAttempts]}}function Ue(s,t){const e=(0,nt.nG)(t.results);const n=[...(0,nt.nG)(s.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,f)=>Ne(c,r[f],s.started.has(i))):o});return{results:n,started:t.started,failure:t.failure}}
async function Le(s,t,e,n,i){let o=await s.run(t);for(let r=1;r<=n&&!o.failure;r++){const a=new Set(o.results.filter(Tt).map(({name:N})=>N));const c=[...t.allowed].filter(({name:N})=>a.has(N));const f=(0,
X.hS)(c.length,"failed test");if(c.length>It){i(`${f} are too many for retries. The most is ${It}.`)}if(c.length===0||c.length>It)break;i(`Retry ${r} of ${n}, for ${f}:`);const A=e.withFixturesAround(
e.withOneUser(c,t.planned));const x=new Set([...A].filter(N=>t.allowed.has(N)));o=Ue(o,await s.run({planned:x,allowed:x},1))}return o};const we=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Nt({
resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Vt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function ye(s,t){const e=s.
rowGpus===void 0?void 0:R.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof $.HR))return e;const{length:n}=Nt(s);if(n>0)return n;if(s.environment.some(i=>we.test(i)))return 0;return t.find(i=>Vt(i,s))?.
gpus}function xe(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function De(s,t,e){const n=[...(0,st.$z)(s,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>ye(c,t));const a=r.map(c=>c??e).reduce(xe);
return{name:i,tests:o,need:a,isDeclared:e!=="all"||r.includes(a)}});return n.sort((i,o)=>(0,st.n6)(i.name,o.name))}function Ut({tests:s}){return s.some(({isDisabled:t})=>!t)}function Wt({need:s,isDeclared:t},e){
return s==="all"?e>0||!t:s<=e};const St=1e3;const zt="resources.json";const be=1e9;const Xt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const _t=s=>({launcherArgs:[],program:void 0,
properties:s});function Jt(s,t){return{...Xt,jobs:s,book:e=>_t(s>1?{COST:t(e)}:{})}}function Fe({cores:s,narrowing:t},e,n){const i=({need:c,tests:f})=>c!==0&&f.some(A=>Nt(A).length===0);const o=t.ids.
length;const r=e.parallel??e.parallelLevel;const a=o>0||r===void 0;return{...Xt,isolatesOthers:a,jobs:r??Math.max(s,8*o),book:c=>_t({COST:n(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function Ge({ids:s,together:t},e){
const n={gpus:s.map((i,o)=>({id:String(o),slots:St+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[n]})}function Yt(s){return Math.ceil(s*St-1e-6)}function je({
need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(Nt).find(({length:n})=>n>1&&n===s)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function ke({all:s,seconds:t,limitsLoad:e},n,i,o){
const r=n.narrowing.ids.length;const a=Math.min(n.cores,i.parallelLevel??Infinity);const c=s.flatMap(({tests:P})=>P);const f=pe(o,n.machine,n.narrowing,c);const A=P=>P==="all"?r:n.narrowing.canShare?P:
Math.ceil(P);const x=i.parallel===void 0&&!e&&!c.some(({hasAffinity:P})=>P);const N=c.reduce((P,Y)=>Y.hasAffinity?Math.max(P,Y.processors):P,1);function j(P){const Y=A(P.need);const[Z,ot]=[Math.ceil(Y),
Yt(Math.min(1,Y))];const ft=Number(Z>1&&P.need!=="all");const at=Math.max(...P.tests.map(ct=>ct.processors));const wt=P.tests.some(({hasAffinity:ct})=>ct);return{RESOURCE_GROUPS:Y===0?`cpus:${Math.min(
a,at)}`:`${Z},gpus:${ot+ft}`,COST:Y===r&&r>1?be:t(P)*(Y||1),...wt?{}:{PROCESSORS:x&&Y>0?Z*ot:1}}}const k=(0,st.Am)(s.map(({need:P})=>A(P)));const J=P=>P<1?r*Math.floor(St/Yt(P)):Math.floor(r/P);const z=x?
r*St:Math.max(1,...k.filter(Boolean).map(J));const it=z+(k.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,it*N),args:["--resource-spec-file",p().join(o,zt)],files:{...f.files,[zt]:Ge(n.narrowing,
a)},launcher:f.command,replacesGroups:true,isolatesOthers:true,book(P,Y){if(!Ut(P))return _t({});const[Z,...ot]=(0,st.Am)(P.tests.map(at=>at.program));const ft=P.tests.some(({depends:at})=>at.length>0);
if(Z===void 0&&ot.length===0&&!ft){return _t({RUN_SERIAL:"ON"})}return{launcherArgs:[String(Y),je(P)],program:ot.length===0?Z:void 0,properties:j(P)}}}}function Be(s,t,e,n){const{all:i,hasOwnSpec:o,seconds:r}=s;
if(o)return Fe(t,e,r);if(t.narrowing.ids.length===0){return Jt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return Jt(1,r);return ke(s,t,e,n)};const He=.01;const Ke=.1;function Ve(s){
return Float64Array.from(s).sort()[s.length>>1]??1}function Qt(s,{seconds:t}){const e=s.some(({name:o})=>t.has(o));const n=({name:o,tests:r})=>e?t.get(o):r[0]?.timeout;const i=Ve(s.map(n).filter(o=>o!==
void 0));return o=>Math.max(He,(o.tests.length>1&&!e?void 0:n(o))??i)}function We(s,t){const e=Qt(s,t);const n=s.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),Math.max(1,t.gpus));return i=>e(i)*i.tests.
length*(i.need==="all"?n:i.need||Ke)}function ze(s,t,e){const n=s.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));
for(const{members:o,weight:r}of n){const a=i.reduce((c,f)=>f.weight<c.weight?f:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function Xe(s,t){const e=new Map;t.forEach((i,o)=>{
for(const r of i)e.set(r,o)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,xt.createHash)("sha256").update(n.join("")).digest("hex").slice(0,16)}var Je=u(5828);var Ye=u(
1935);var Zt=u(8532);var Qe=u(6495);;function Ze({settings:s,config:t},e,n,i){const o=Qe.c.some(({language:x})=>!/^$|NOTFOUND$/.test(n.get(`CMAKE_${x}_COMPILER`)??""));const r=[...(0,Zt.tD)(e,t).keys()];
const a=r.length>0&&r.every(x=>n.get(Zt.Y6)?.split(";").includes(x));const c=i.some(({need:x,isDeclared:N})=>N&&x!==0);if(s["min-gpus"]===0||o||a||c)return[];const f=`min-gpus is ${s["min-gpus"]}, but\
 the build has no GPU language, and no test says that it needs a GPU.`;const A="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set \
gpus-per-test.";return[(0,W.$e)("doubtful-environment",f,{hint:A})]}var qe=u(4768);var ts=u(7033);var es=u(4263);;function ss(s){const t=(0,st.RZ)(()=>{const e=new es.c(s);const n=(0,ts.$P)(s.tree).tables.
flatMap(i=>e.get(i)??[]);return(0,st.$z)(n.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});return({name:e,declaration:n})=>{const i=n().map(({file:a,line:c})=>({file:(0,qe.tc)(s,a),
line:c})).filter(({file:a})=>!(0,g.dr)(a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===0||i.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function ns(s,t,e){
const n=ss(s);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.name)?.next().value;return r&&(o.outcome==="failed"||(0,nt.s8)(o))?{...o,place:n(r)}:o})};function qt({
need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,X.hS)(s,"GPU")}`}function is(s,t,e){const n=[...t.withAllTheyNeed(s)];const i=new Set(n.filter(c=>Ut(c)&&!Wt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.
has(c);const a=s.filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),allowed:new Set([...t.withAllTheyNeed(a)].filter(r)),skipped:n.filter(c=>o.has(c)).flatMap(c=>{const f=i.has(c)?qt(c):
"needs a fixture whose setup needs more GPUs";return c.tests.map(()=>(0,nt.Mr)(c.name,"skipped",f))})}}function os(s,t){const e=s.filter(n=>Ut(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Wt(
n,t))?[]:e.map(n=>`${n.name} (${qt(n)})`)};const Ct=(s,t)=>s.tests.length===1&&s.tests[0]?t(s.tests[0]):s.tests.flatMap(t);const pt=s=>Ct(s,({requires:t,isDisabled:e})=>e?[]:t);const te=s=>Ct(s,({setsUp:t})=>t);
const ee=s=>Ct(s,({cleansUp:t})=>t);const gt=s=>[...te(s),...ee(s)];function lt(s,t){const e=new Set(s);for(const n of e)for(const i of t(n))e.add(i);return e}function Lt(s,t){const e=(0,st.$z)(s.flatMap(
n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}class rs{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,
n]));this.providersOf=Lt(t,gt);const e=this.withFixtures(t.filter(n=>gt(n).length===0));this.shared=new Set([...e].filter(n=>gt(n).length>0))}withFixtures(t){return lt(t,e=>pt(e).flatMap(this.providersOf))}withFixturesAround(t){
return lt(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return lt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Lt(t.length>0?this.all:[],pt);return lt(t,n=>te(
n).flatMap(e))}withOneUser(t,e){const n=Lt([...t,...e],pt);return[...lt(t,i=>gt(i).flatMap(o=>n(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(
o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const n=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...lt([o],a=>n.
get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);return[r]})}fixtureTestsOf(t){return[...pt(t),...gt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=ee(t);return Ct(t,({depends:n})=>n).flatMap(
n=>this.byName.get(n)??[]).filter(n=>!pt(n).some(i=>e.includes(i)))}};function as({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,o)=>{if(n||e.some(c=>Vt(i,c)))return[];
const r=["name","label"].flatMap(c=>i[c]?`${c}: ${i[c].source}`:[]);const a=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,X.hS)(e.length,"test")}.`;return(0,W.$e)("unused-rule",
a,{file:t})})}function cs(s,t){const e=s===0?"No GPU is visible":`This runner can give a test only ${(0,X.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-\
args or their arch.";return(0,W.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,X.KE)(t,5)}.`,{hint:n})}function us({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is \
the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,W.z3)("bad-report",t,{hint:e})}function ls({
results:s},t,e){const[n,i]=[(0,nt.nG)(s),new Set(e)];return t.filter(o=>n.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function fs(s,t,e,n){const{shard:i,"gpus-per-test":o}=s.
settings;const r=e.hasOwnSpec?Infinity:n;const a=De(e.tests,s.config["test-gpus"],o);const c=os(a,r);if(c.length>0)return new $.g7([cs(r,c)]);const f=new rs(a);const A=ze(f.sets(),i.count,We(a,t.timings));
const x=Xe(a,A);let N=A[i.index-1]??[];const{earlier:j}=t;if(j){const it=j.split===x&&j.shard.index===i.index&&j.shard.count===i.count;if(!it)return new $.g7([us(t)]);if(j.errors.length===0){N=f.withOneUser(
ls(j,a,N),f.withFixtures(N))}}const k=is(N,f,r);const J=(0,X.KE)(k.skipped.map(({name:it,reason:P})=>`${it} (${P})`),100);const z=J?[(0,W.$e)("test-skipped",`This runner can give a test ${(0,X.hS)(r,"\
GPU")}. Skipped: ${J}.`)]:[];return{...k,all:a,ties:f,split:x,diagnostics:[...as(s,e),...z]}}var At=u(9538);;const ds=65535;function hs(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{
const i=s+1+n%Math.max(1,ds-s-e);return i>=t.first?i+e:i}}function ps({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];
return[`${(0,X.hS)(n,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}async function gs(s,t,{stage:e,machine:n,target:i,
print:o}){const{settings:r,config:a}=s;const{user:c,timings:f,earlier:A}=t;const x=rt=>{if(c.verbosity!=="quiet")o(`${rt}
`)};const N=await e.runHook("PRE_TEST",x)??await(0,ut.H)(e,c);if(N instanceof $.HR)return N;const j=mt(i);const k=fs(s,t,N,j.together);if(k instanceof $.HR)return k;const{all:J}=k;const z={machine:n,cores:ue().
availableParallelism(),narrowing:j};const it={all:J,hasOwnSpec:N.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:Qt(J,f)};const P=N.hasOwnSpec?0:i.gpus.length;const Y=r.rendezvous?Number(n.variables.
MASTER_PORT):NaN;const Z=new Ie({stage:e,all:J,gpus:P,print:o,schedule:Be(it,z,c,e.folder),args:N.args,verbosity:c.verbosity,portOf:Y>0?hs(Y,a.ports):void 0});const ot=await Le(Z,k,k.ties,r.retries,x);
const ft=e.isCancelled()?void 0:await e.runHook("POST_TEST",x);const at=[...ot.failure?[(0,W.z3)("bad-build",e.isCancelled()?"The run was cancelled.":ot.failure.about("ctest failed"))]:[],...ft?[(0,W.
z3)("bad-build",ft.about("After the tests"))]:[]];const wt=(0,nt.C2)(k.skipped,A?.results??[]);const ct=(0,nt.C2)(wt,ns(s,J,ot.results));const Rs=ct.some(({outcome:rt})=>rt==="failed"||rt==="lost");const Os=j.
ids.slice(0,P).map((rt,Ts)=>`GPU ${/^\d+$/.test(rt)?rt:Ts}`);const yt={gpus:Os,seconds:Z.seconds(),uses:Z.gpuUses()};const oe=yt.uses.length>0?[yt]:[];const{shard:vt}=r;return{report:(0,dt.kg)([(0,Je.
L)(vt.count>1?`Shard ${vt.index} of ${vt.count}`:"Tests",ct),(0,dt.EI)({diagnostics:[...k.diagnostics,...Ze(s,i,(0,At.tR)(s),J),...at],notes:[...oe.map(Ye.YR),...ps(k,P,t)],timelines:oe})]),junit:{split:k.
split,shard:vt,gpus:i.gpus.length,seconds:(A?.seconds??0)+yt.seconds,errors:Rs?[]:at.map(({message:rt})=>rt),results:ct}}};function se({settings:s},t){const e=()=>t.about(`build-dir ${(0,X.TL)(s["buil\
d-dir"])}`);return(0,dt.EI)({diagnostics:t instanceof $.g7?t.findings:[(0,W.z3)("bad-build",e())]})}async function ms(s,t,{environment:e},{onOutput:n,adjust:i=o=>o}){const o={...(0,Gt.j)(e),...et(e.target)};
const r={...(0,Mt.g8)(s.cwd),variables:i(o)};const a=(0,Mt.K7)(r,"ctest");const c=(0,ut.D)(t.build)??(0,jt.L)(t.junitFile);if(c||!a){return c??new $.HR("ctest is not on PATH. Install CMake 3.20 or lat\
er")}const f=new re({...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const A=tt.create(a,t.build,f);try{return A instanceof $.HR?A:await gs(s,t,{stage:A,machine:r,target:e.
target,print:n})}finally{f.close();if(A instanceof tt)A.close((0,U.Az)(s.settings.shard))}}async function ne(s,t){const[e,n]=await Promise.all([(0,At.et)(s),(0,Gt.z)(s,{buildCache:(0,At.tR)(s)})]);const i=(...c)=>{
const f=t.listsEnvironment?n.report.listings:[];return{...n,report:(0,dt.kg)([...c,{...n.report,listings:f}])}};const o=e instanceof $.HR?(0,At.I$)(s):e.junitFile;if(!s.settings["rerun-failed"]&&g.aq.
isFile(o))(0,v.nM)(o);if(e instanceof $.HR)return i(se(s,e));const{diagnostics:r}=e;if(!n.ready)return n;const a=await ms(s,e,n.ready,t);if(a instanceof $.HR)return i(se(s,a));return{...i(a.report,(0,
dt.EI)({diagnostics:r}),(0,jt.U)(o,a.junit)),junitFile:o}}async function Es(s,t){const{archive:e}=s.settings;if(!e)return ne(s,t);const{unpackAndTest:n}=await Promise.all([u.e(260),u.e(697),u.e(828),u.
e(517)]).then(u.bind(u,2517));return n(s,e,i=>ne(s,{...t,adjust:i}))}var ie=u(692);;async function $s(s,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:n,ready:i}=await Es(s,{listsEnvironment:t.
verbose,onOutput:o=>{(0,ie.M9)(e,o)}});if(i)(0,v.v$)(i.folder);return(0,ie.Y_)(n,t)}}),5481:(function(q,V,u){u.d(V,{I:function(){return v}});function v(U){const H=U.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);
return new Map([...H].map(([,p="",$=""])=>[p,$]))}}),5465:(function(q,V,u){u.d(V,{L:function(){return F},U:function(){return B}});var v=u(6760);var U=u.n(v);var H=u(8211);var p=u(2869);var $=u(3342);var g=u(
8850);var L=u(1650);var D=u(8655);function F(I){const b=(0,L.z3)(()=>{(0,D.hV)(U().dirname(I),{})});return b instanceof $.HR?new $.g7([(0,p.z3)("write-failed",b.about("junit-file"))]):void 0}function B(I,b){
const R=(0,L.z3)(()=>{(0,D.hV)(U().dirname(I),{[U().basename(I)]:(0,H.aW)(b)})});return R instanceof $.HR?(0,g.EI)({diagnostics:[(0,p.z3)("write-failed",R.about("junit-file"))]}):(0,g.EI)({notes:[`JUn\
it report: ${I}`]})}}),9538:(function(q,V,u){u.d(V,{I$:function(){return S},tR:function(){return l},et:function(){return w}});var v=u(6760);var U=u.n(v);var H=u(5481);var p=u(8211);var $=u(2869);var g=u(
3342);var L=u(5324);var D=u(3401);;function F(m){return U().join(U().dirname(m),U().basename(m).replace(/(?<!-of-|\d)\d+/g,"#"))}async function B(m){const E=new Map;const C=await(0,p.fK)(m,y=>{if(y.outcome!==
"passed"&&y.outcome!=="failed")return;E.set(y.name,Math.max(y.seconds,E.get(y.name)??0))});return C instanceof g.HR?C:{seconds:E,gpus:Number(C("gpus")[0])||0}}async function I(m,E,C){const y={seconds:new Map,
gpus:0};const Q=[];for(const d of E){const h=(0,D.I)(m,d);const O=h.filter(_=>C===void 0||F(_)!==F(C));if(h.length===0){const _=`timings: ${(0,L.TL)(d)} names no file, as is usual on a first run.`;Q.push(
(0,$.lm)("bad-timings",_))}else if(O.length<h.length){const _=`timings: ${(0,L.TL)(d)} has reports that the shards of this run overwrite, so those are left out.`;Q.push((0,$.$e)("bad-timings",_,{hint:"\
Copy them to another folder first."}))}for(const _ of O){const M=await B(_);if(M instanceof g.HR){Q.push((0,$.$e)("bad-timings",M.about(`timings: ${_} is left out`)));continue}y.gpus=Math.max(y.gpus,M.
gpus);for(const[T,G]of M.seconds){y.seconds.set(T,Math.max(G,y.seconds.get(T)??0))}}}return{timings:y,diagnostics:Q}}var b=u(6419);var R=u(1650);;function l({cwd:m,settings:E}){return(0,H.I)(R.aq.read(
U().resolve(m,E["build-dir"],"CMakeCache.txt"))??"")}function S({cwd:m,settings:E},C){const y=U().join(E["build-dir"],"junit",`${(0,p.Az)(E.shard)}.xml`);return U().resolve(m,E["junit-file"]??C?.junitFile??
y)}async function w(m){const{cwd:E,settings:C}=m;const{shard:y}=C;const Q=U().resolve(E,C["build-dir"]);const d=(0,b.l)(C["ctest-args"],process.env,T=>U().resolve(Q,T));if(d instanceof g.HR){return new g.
g7([(0,$.z3)("bad-usage",d.about("ctest-args"))])}const h=S(m,d);if(R.aq.isFolder(h)){return new g.g7([(0,$.z3)("bad-usage",`junit-file: ${h} is a folder. Name a file in it.`)])}const{timings:O,diagnostics:_}=await I(
E,C.timings,y.count>1?h:void 0);const M=C["rerun-failed"]&&R.aq.exists(h)?await(0,p.ts)(h):void 0;if(M instanceof g.HR){return new g.g7([(0,$.z3)("bad-report",M.about(`rerun-failed cannot complete ${h}`))])}
if(C["rerun-failed"]&&!M){_.push((0,$.lm)("bad-report",`rerun-failed: there is no report at ${h}, so every test runs.`))}return{build:Q,junitFile:h,user:d,timings:O,earlier:M,diagnostics:_}}}),8211:(function(q,V,u){
u.d(V,{aW:function(){return m},fK:function(){return y},ts:function(){return Q},Az:function(){return S}});var v=u(3342);var U=u(578);var H=u(2560);var p=u.n(H);var $=u(1650);;const g=2e5;class L extends Error{}
async function D(d,h,O){const _=[];const M=p().parser(true);M.onopentag=({name:T,attributes:G})=>{if(_.length===0&&!h.includes(T))return;const K={name:T,attributes:G,children:[],text:""};_.at(-1)?.children.
push(K);_.push(K)};M.onclosetag=()=>{const T=_.pop();if(T&&_.length===0)O(T)};M.ontext=M.oncdata=T=>{const G=_.at(-1);if(G)G.text=(G.text+T).slice(-g)};M.onerror=({message:T})=>{throw new L(`it is not\
 XML, or is cut short (${T.split("\n",1).join("")}, line ${M.line+1})`)};try{for await(const T of(0,$.w7)(d))M.write(T);M.close();return void 0}catch(T){if(T instanceof L||(0,$.Or)(T))return new v.HR(
T.message);throw T}}function F(d,h){return d?.children.find(O=>O.name===h)}function B(d){return d.replace(/[&<>"]/g,h=>`&#${h.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}
function I(d){return Object.entries(d).map(([h,O])=>O===void 0?"":` ${h}="${B(String(O))}"`).join("")};const b="cmake-rig.";const R={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const l=[
"flakyFailure","rerunFailure"];function S({index:d,count:h}){return`shard-${d}-of-${h}`}function w({name:d,outcome:h,reason:O,seconds:_,output:M,place:T,failedAttempts:G}){const K=et=>`<system-out>${B(
et)}</system-out>`;const tt=h==="passed"?"flakyFailure":"rerunFailure";const ut=et=>`<${tt}${I({message:et.reason,time:et.seconds})}>${K(et.output)}</${tt}>`;const W=R[h];const X=[...W?[`<${W}${I({message:O})}\
/>`]:[],...G.map(ut),K(M)];const mt=I({name:d,classname:d,time:Number(_.toFixed(3)),file:T?.file,line:T?.line});return`  <testcase${mt}>
${X.map(et=>`    ${et}
`).join("")}  </testcase>
`}function m({split:d,shard:h,gpus:O,seconds:_,errors:M,results:T}){const G=W=>T.filter(X=>X.outcome===W).length;const K=I({name:S(h),tests:T.length,failures:G("failed"),errors:G("lost"),skipped:G("sk\
ipped"),time:T.reduce((W,X)=>W+X.seconds,0).toFixed(3)});const tt={split:d,shard:h.index,shards:h.count,tests:T.length,gpus:O,seconds:_.toFixed(3)};const ut=[...Object.entries(tt),...M.map(W=>["error",
W])].map(([W,X])=>`    <property${I({name:b+W,value:X})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${K}>
  <properties>
${ut.join("")}  </properties>
${T.map(w).join("")}</testsuite>
`}function E(d,h){const O=Number(d.attributes.time);return{reason:h?.attributes.message??"",seconds:Number.isFinite(O)?O:0,output:F(d,"system-out")?.text??""}}function C(d){const{name:h="",status:O,file:_,
line:M}=d.attributes;const T=["failed","lost","skipped"].find(K=>F(d,R[K]));const G=d.children.filter(K=>l.includes(K.name));return{...E(d,T&&F(d,R[T])),name:h,outcome:T??(O==="disabled"||O==="notrun"?
"skipped":"passed"),failedAttempts:G.map(K=>E(K,K)),place:_===void 0?void 0:{file:_,line:Number(M)||void 0}}}async function y(d,h){const O=[];const _=await D(d,["testcase","property"],M=>{if(M.name===
"testcase")h(C(M));else O.push(M.attributes)});return _??(M=>O.flatMap(T=>T.name===b+M?T.value??"":[]))}async function Q(d){const h=[];const O=await y(d,K=>h.push(K));if(O instanceof v.HR)return O;const _=K=>Number(
O(K)[0])||0;const[M,...T]=O("split");const G={index:_("shard"),count:_("shards")};if(!M||T.length>0||!(G.index>=1&&G.index<=G.count&&G.count<=U.b.shards)){return new v.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(h.length!==_("tests")){return new v.HR(`it has ${h.length} of its ${_("tests")} results, so it was changed after the run`)}return{split:M,shard:G,gpus:_(
"gpus"),seconds:_("seconds"),errors:O("error"),results:h}}}),3401:(function(q,V,u){u.d(V,{I:function(){return $}});var v=u(6760);var U=u.n(v);var H=u(3382);var p=u(1650);function $(g,L){const D=U().resolve(
g,L);if(p.aq.isFile(D))return[D];const F={absolute:true,dot:true,expandDirectories:false};const B=p.aq.isFolder(D)?(0,H.AZ)("**/*.xml",{...F,cwd:D}):(0,H.AZ)((0,p.sq)(L),{...F,cwd:g});return B.map(I=>U().
normalize(I)).sort()}}),415:(function(q,V,u){u.d(V,{C2:function(){return $},Mr:function(){return U},nG:function(){return p},pJ:function(){return g},s8:function(){return H}});var v=u(968);function U(L,D,F){
return{name:L,outcome:D,reason:F,seconds:0,output:"",failedAttempts:[]}}function H({outcome:L,failedAttempts:D}){return L==="passed"&&D.length>0}function p(L){return(0,v.$z)(L,({name:D})=>D)}function $(L,D){
return[...new Map([...p(L),...p(D)]).values()].flat()}function g(L){return L.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4493:(function(q,V,u){u.d(V,{D:function(){return L},
H:function(){return B}});var v=u(6760);var U=u.n(v);var H=u(5481);var p=u(3342);var $=u(5324);var g=u(1650);function L(I){if(!g.aq.isFolder(I)){return new p.HR("the folder does not exist. Configure an\
d build first")}if(g.aq.isFile(U().join(I,"CTestTestfile.cmake")))return void 0;return new p.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function D(I){const b=(0,
H.I)(g.aq.read(U().join(I,"CMakeCache.txt"))??"");const R=/Multi-Config|Visual Studio|Xcode/.test(b.get("CMAKE_GENERATOR")??"");return R?b.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function F(I,b){
const R=b.hasConfiguration?[]:D(I.build);const l=new Map;for(const E of R){const C=await I.list([...b.passed,"-C",E]);l.set(E,C instanceof p.HR?Infinity:C.filter(({program:y})=>!y).length)}const S=Math.
min(...l.values());const[w,...m]=R.filter(E=>l.get(E)===S);if(w===void 0)return[];if(m.length===0)return["-C",w];return new p.HR(`it is not clear which of ${(0,$.KE)([w,...m])} to test. Name one in ct\
est-args, as in "-C ${w}"`)}async function B(I,b){const R=await F(I,b);if(R instanceof p.HR)return R;const l=[...b.passed,...R];const S=await I.list(l);if(S instanceof p.HR)return S;if(S.length===0){return new p.
HR(`it has no tests${b.hasFilter?" that ctest-args selects":""}`)}if(b.needsEnabledTest&&S.every(({isDisabled:w})=>w)){return new p.HR("all its tests are disabled")}return{tests:S,args:l,isFiltered:b.
hasFilter,hasOwnSpec:b.hasSpec||await I.hasOwnSpec(S,l)}}}),6419:(function(q,V,u){u.d(V,{l:function(){return R}});var v=u(3342);var U=u(5324);const H=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"i\
t would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,
"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const p=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const $=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;const g=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;
const L=/^(?:-Q|--quiet)$/;const D=/^(?:-VV?|--(?:extra-)?verbose)$/;const F=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function B(l){return/^\d+$/.test(l??"")?Number(l)||Infinity:void 0}
function I(l){const S=l.findLastIndex(w=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(w));if(S<0)return void 0;return B(/\d+/.exec(l[S]??"")?.[0]??l[S+1])??Infinity}function b(l){const S=l.at(-1)??"";if([p,
$,g].some(w=>w.test(S))){return new v.HR(`${S} needs a value`)}for(const w of l.filter((m,E)=>$.test(l[E-1]??""))){try{new RegExp(w)}catch{return new v.HR(`${(0,U.TL)(w)} is not a regular expression`)}}
return void 0}function R(l,S,w){for(const[d,h]of H){const O=l.find(_=>d.test(_));if(O)return new v.HR(`${O} cannot be used, as ${h}`)}const m=l.flatMap(d=>{const[,h="",O=""]=/^([^=]+)=(.*)$/.exec(d)??
[];return p.test(h)?[h,O]:d}).map((d,h,O)=>p.test(O[h-1]??"")?w(d):d);const E=b(m);if(E)return E;const C=d=>m.some(h=>d.test(h));const y=m.indexOf("--output-junit");const Q=m.findLast(d=>d.startsWith(
"--no-tests="))?.split("=")[1];return{passed:(y<0?m:m.toSpliced(y,2)).filter(d=>![L,D,F].some(h=>h.test(d))),parallel:I(m),parallelLevel:B(S.CTEST_PARALLEL_LEVEL),hasFilter:C(/^(?:-[REL]|--(?:tests|exclude|label)-)/),
hasSpec:m.includes("--resource-spec-file"),hasConfiguration:C(/^(?:-C|--build-config)/),limitsLoad:C(/^--test-load/),verbosity:C(L)?"quiet":C(D)?"verbose":"normal",needsEnabledTest:(Q??S.CTEST_NO_TESTS_ACTION)===
"error",junitFile:y<0?void 0:m[y+1]}}}),5828:(function(q,V,u){u.d(V,{L:function(){return b}});var v=u(415);var U=u(2869);var H=u(5324);var p=u(8850);const $=10;function g(R,l){return R.filter(S=>S.outcome===
l)}function L({name:R,reason:l,output:S,place:w,failedAttempts:m}){const E=m.length>0?` ${m.length+1} times`:"";const C=`${R} failed${E}: ${l.replace(/\.$/,"")}.`;return(0,U.z3)("test-failed",C,{...w,
test:R,output:(0,v.pJ)(S)})}function D({name:R,place:l,failedAttempts:S}){const{reason:w="",output:m=""}=S[0]??{};const E=`${R} passed only at attempt ${S.length+1}. At first it failed: ${w}.`;return(0,
U.$e)("test-flaky",E,{...l,test:R,output:(0,v.pJ)(m)})}function F(R){if(R.length===0)return[];const l=(0,H.KE)(R.map(({name:S,reason:w})=>`${S} (${w})`));return[(0,U.z3)("tests-lost",`There is no resu\
lt for ${(0,H.hS)(R.length,"test")}: ${l}.`)]}function B(R){const l=(m,E)=>({title:m,columns:["Test","Why"],rows:g(R,E).map(({name:C,reason:y})=>[C,y])});const S=R.filter(v.s8).map(({name:m,failedAttempts:E})=>[
m,String(E.length+1)]);const w=R.filter(({outcome:m,seconds:E})=>m!=="skipped"&&E>0).sort((m,E)=>E.seconds-m.seconds).slice(0,$).map(({name:m,seconds:E})=>[m,E.toFixed(2)]);return[l("Failed tests","fa\
iled"),{title:"Flaky tests",columns:["Test","Attempts"],rows:S},{title:"Slowest tests",columns:["Test","Seconds"],rows:w},l("Skipped tests","skipped")].filter(({rows:m})=>m.length>0)}function I(R){const l=w=>g(
R,w).length;const S=R.filter(v.s8).length;return[`${l("passed")} passed${S>0?` (${S} of them flaky)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("lost")>0?[`${l("lost")} without a resu\
lt`]:[]].join(", ")}function b(R,l){return(0,p.EI)({diagnostics:[...F(g(l,"lost")),...g(l,"failed").map(L),...l.filter(v.s8).map(D)],notes:[`${R}: ${I(l)}.`],listings:B(l)})}})};;
