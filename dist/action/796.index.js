"use strict";exports.id=796;exports.ids=[796];exports.modules={7862:(function(et,W,u){u.d(W,{I:function(){return F}});function F(M){const C=M.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...C].
map(([,h="",m=""])=>[h,m]))}}),5465:(function(et,W,u){u.d(W,{L:function(){return G},U:function(){return K}});var F=u(6760);var M=u.n(F);var C=u(8211);var h=u(2869);var m=u(3342);var N=u(8850);var D=u(
1650);var w=u(8655);function G(A){const j=(0,D.z3)(()=>{(0,w.hV)(M().dirname(A),{})});return j instanceof m.HR?new m.g7([(0,h.z3)("write-failed",j.about("junit-file"))]):void 0}function K(A,j){const R=(0,
D.z3)(()=>{(0,w.hV)(M().dirname(A),{[M().basename(A)]:(0,C.aW)(j)})});return R instanceof m.HR?(0,N.EI)({diagnostics:[(0,h.z3)("write-failed",R.about("junit-file"))]}):(0,N.EI)({notes:[`JUnit report: ${A}`]})}}),
9538:(function(et,W,u){u.d(W,{I$:function(){return O},tR:function(){return f},et:function(){return y}});var F=u(6760);var M=u.n(F);var C=u(7862);var h=u(8211);var m=u(2869);var N=u(3342);var D=u(5324);
var w=u(3401);;function G(g){return M().join(M().dirname(g),M().basename(g).replace(/(?<!-of-|\d)\d+/g,"#"))}async function K(g){const E=new Map;const v=await(0,h.fK)(g,J=>{if(J.outcome!=="passed"&&J.
outcome!=="failed")return;E.set(J.name,Math.max(J.seconds,E.get(J.name)??0))});if(v instanceof N.HR)return v;const x=v("split").length===0;if(E.size===0&&x)return new N.HR("it has no JUnit testcase th\
at ran");return{seconds:E,gpus:Number(v("gpus")[0])||0}}async function A(g,E,v){const x={seconds:new Map,gpus:0};const J=[];for(const p of E){const $=(0,w.I)(g,p);const d=$.filter(_=>v===void 0||G(_)!==
G(v));if($.length===0){const _=`timings: ${(0,D.TL)(p)} names no file, as is usual on a first run.`;J.push((0,m.lm)("bad-timings",_))}else if(d.length<$.length){const _=`timings: ${(0,D.TL)(p)} has re\
ports that the shards of this run overwrite, so those are left out.`;J.push((0,m.$e)("bad-timings",_,{hint:"Copy them to another folder first."}))}for(const _ of d){const I=await K(_);if(I instanceof N.
HR){J.push((0,m.$e)("bad-timings",I.about(`timings: ${_} is left out`)));continue}x.gpus=Math.max(x.gpus,I.gpus);for(const[S,b]of I.seconds){x.seconds.set(S,Math.max(b,x.seconds.get(S)??0))}}}return{timings:x,
diagnostics:J}}var j=u(6419);var R=u(1650);;function f({cwd:g,settings:E}){return(0,C.I)(R.aq.read(M().resolve(g,E["build-dir"],"CMakeCache.txt"))??"")}function O({cwd:g,settings:E},v){const x=M().join(
E["build-dir"],"junit",`${(0,h.Az)(E.shard)}.xml`);return M().resolve(g,E["junit-file"]??v?.junitFile??x)}async function y(g){const{root:E,cwd:v,settings:x}=g;const{shard:J}=x;const p=M().resolve(v,x["\
build-dir"]);const $=(0,j.l)(x["ctest-args"],process.env,Z=>M().resolve(p,Z));if($ instanceof N.HR){return new N.g7([(0,m.z3)("bad-usage",$.about("ctest-args"))])}const d=O(g,$);if(R.aq.isFolder(d)){return new N.
g7([(0,m.z3)("bad-usage",`junit-file: ${d} is a folder. Name a file in it.`)])}const{timings:_,diagnostics:I}=await A(v,x.timings,J.count>1?d:void 0);const S=R.aq.exists(M().join(E,".git"))?await(await u.
e(5).then(u.bind(u,4386))).commitOf(E):"";const b={build:p,junitFile:d,user:$,timings:_,commit:S,diagnostics:I,earlier:void 0};if(!x["rerun-failed"])return b;const k=R.aq.exists(d)?await(0,h.ts)(d):void 0;
if(k instanceof N.HR){return new N.g7([(0,m.z3)("bad-report",k.about(`rerun-failed cannot complete ${d}`))])}if(k?.commit===S)return{...b,earlier:k};const nt=k?`${d} is the report of another commit`:`\
there is no report at ${d}`;return{...b,diagnostics:[...I,(0,m.lm)("bad-report",`rerun-failed: ${nt}, so every test runs.`)]}}}),1796:(function(et,W,u){u.d(W,{prepareAndTest:function(){return Sn}});var F=u(
8211);var M=u(6760);var C=u.n(M);var h=u(3342);var m=u(1650);;const N=10;const D=16384;function w(n){let t=Buffer.alloc(0);const e=s=>{const i=s.subarray(0,D-t.length);return t.length===0?i:Buffer.concat(
[t,i])};return s=>{let i=0;for(let o=s.indexOf(N);o>=0;o=s.indexOf(N,i)){const r=e(s.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;n(r.endsWith("\r")?r.slice(0,-1):r)}t=e(s.subarray(i))}}var G=u(8655);
var K=u(4923);;const A=["CTestCustom.cmake","CTestCustom.ctest"];function j(n,t){return`cmake_policy(PUSH)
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
file(WRITE ${(0,K.ce)(n)} "")
foreach(name \${names})
  file(APPEND ${(0,K.ce)(n)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,K.ce)(n)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,K.ce)(n)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,K.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var R=u(8137);;const f=[];function O({backtraceGraph:n},t){const e=[];for(let s=n?.nodes[t??-1];s?.line;s=n?.nodes[s.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(n?.commands[s.command??-1]??
""))break;e.unshift({file:n?.files[s.file]??"",line:s.line})}return e}function y(n){const[,t,e]=/^(.+):(\d+)$/.exec(n??"")??[];return t?[{file:t,line:Number(e)}]:[]}function g(n){let t;try{const e=n.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(n.slice(Math.max(0,e)))}catch{return new h.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:s,backtrace:i,properties:o=[]})=>{
const r={};for(const c of o)r[c.name]=c.value;const a=r;return{name:e,program:s?.[0],directory:a.WORKING_DIRECTORY,labels:a.LABELS??f,environment:a.ENVIRONMENT??f,timeout:a.TIMEOUT===0?void 0:a.TIMEOUT,
isDisabled:a.DISABLED??false,processors:a.PROCESSORS??1,hasAffinity:a.PROCESSOR_AFFINITY??false,rowGpus:a.MEASUREMENT?.find(({measurement:c})=>c===R.$)?.value,resourceGroups:(a.RESOURCE_GROUPS??[]).map(
({requirements:c})=>c.map(l=>({type:l[".type"],slots:l.slots}))),depends:a.DEPENDS??f,setsUp:a.FIXTURES_SETUP??f,cleansUp:a.FIXTURES_CLEANUP??f,requires:a.FIXTURES_REQUIRED??f,declaration:()=>[...y(a.
DEF_SOURCE_LINE),...O(t,i)]}})};const E=n=>(0,K.ce)(n).replaceAll("@","\\@");const v=n=>E((0,m.sq)(n));const x=n=>Buffer.from(n).toString("hex");const J=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const p=`function(add_test)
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
`;const $=`function(set_tests_properties)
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
`;function d({build:n,lockFile:t,ownSpecMark:e},s){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${s}cmake_policy(POP)
file(LOCK ${v(t)} RESULT_VARIABLE rig_ignored)
subdirs(${v(n)})
file(LOCK ${v(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${v(n)})
  file(TOUCH ${v(e)})
endif()
`}function _(n){return d(n,"")}function I(n){return d(n,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${v(n.ownSpecMark)})
  endif()
endfunction()
`)}function S(n,{launcher:t,bookings:e,leftOut:s,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${E(t.map(E).join(" "))})
`,...s.map(T=>`set(rig_out_${x(T)} 1)
`),...e.map(({name:T,launcherArgs:B,program:P})=>{const L=`set(rig_in_${x(T)} "${B.join(";")}")
`;return P===void 0?L:`${L}set(rig_program_${x(T)} ${E(P)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:T,properties:B})=>{const P=Object.entries(B).map(([L,H])=>`${L} "${H}"`);return P.length>0?`${a}(${E(T)} PROPERTI\
ES ${P.join(" ")})
`:[]});const l=r.join("")+J+p+(i?$:"");return d(n,l)+c.join("")};const b="CTestTestfile.cmake";const k="it gives no reason. It does that when the resource spec is missing or not valid";const nt="hooks\
.cmake";class Z{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,s,i,o){this.ctest=t;this.build=e;this.folder=s;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:C().join(
C().dirname(s),"lock"),ownSpecMark:C().join(s,"has-own-spec")}}static create(t,e,s){const i=r=>C().join(e,r);const o=m.aq.read(i("CTestConfiguration.ini"))??m.aq.read(i("DartConfiguration.tcl"));return(0,
m.z3)(()=>{(0,G.hV)(i("Testing/Temporary"),{});const r=(0,G.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,G.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,m.sq)(r)}
`})}return new Z(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),s)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,m.z3)(()=>{(0,G.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!A.some(l=>m.aq.isFile(C().join(this.build,l))))return void 0;const s=(0,m.sq)(C().join(this.folder,"CTestCustom.cmake"));const i=this.write({[nt]:j(s,(0,m.sq)(this.paths.lockFile))});if(i)return i;
const o=C().join(C().dirname(m.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",C().join(this.folder,nt)];const a={cwd:this.build,onStdout:w(e),onStderr:w(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new h.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(_(this.paths),t)}async hasOwnSpec(t,e){const s=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!m.aq.exists(s))await this.listWith(I(this.paths),e);return m.aq.exists(s)}async run(t,e,s,i){const o={cwd:this.folder,onStdout:w(s),onStderr:w(
i)};return this.write({[b]:S(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=C().join(C().dirname(this.folder),t);(0,m.CD)(()=>{(0,G.v$)(e);(0,G.W)(this.folder,e)});(0,G.v$)(this.
folder)}async listWith(t,e){const s=this.write({[b]:t});if(s)return s;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return g(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr||k).trim().replace(/\s+/g," ");return new h.HR(`ctest cannot list the tests\
: ${a.replace(/\.$/,"")}`)}}var at=u(4493);var V=u(2869);var z=u(5324);;function q({gpus:n,vendor:t}){const e=n.filter(({isSolitary:s})=>!s);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...n.
filter(({isSolitary:s})=>s)].map(({id:s})=>s),together:e.length||Math.min(1,n.length),canShare:!n.some(({isExclusive:s})=>s)}}function ae(n){const{ids:t,together:e,mask:s,innerMasks:i}=q(n);if(t.length===
0||n.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[s,o.join()],...r])}var pt=u(8850);var Pt=u(6906);var Dt=u(7598);
var bt=u(3059);;const Rt=process.platform!=="win32";const Ft=["SIGINT","SIGTERM","SIGHUP"];const Gt=2e3;function Ot(n,t){(0,m.CD)(()=>process.kill(n,t))}class ce{variables;cancelledBy;mark=`CMAKE_RIG_\
RUN_${(0,Dt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of Ft)process.on(e,this.cancel)}async run(t,e,{cwd:s,onStdout:i,onStderr:o}){if(this.
cancelledBy)return(0,bt.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,bt.n)(t,e,{cwd:s,env:r,stdio:["ignore","pipe","pipe"],detached:Rt});if(a?.pid===
void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);const l=Rt?-a.pid:a.pid;let T;this.stopCurrent=()=>{Ot(l,"SIGTERM");T??=setTimeout(()=>{Ot(l,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()},
Gt)};const B=await c;this.stopCurrent=void 0;if(T&&Rt)await ue(l);clearTimeout(T);if(Rt)Ot(l,"SIGKILL");return B}close(){for(const t of Ft)process.off(t,this.cancel);for(const t of m.aq.list("/proc").
filter(e=>/^\d+$/.test(e))){if(m.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){Ot(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function ue(n){const t=Date.
now()+Gt;while(Date.now()<t&&(0,m.CD)(()=>process.kill(n,0))){await new Promise(e=>setTimeout(e,20))}}var jt=u(9700);var kt=u(5465);var le=u(8161);var fe=u.n(le);var st=u(968);;const Tt="-1";var Ht=u(
8376);var de=u(6092);;const Bt="gpus.log";function he({ids:n,mask:t,innerMasks:e},s){const i=n.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Ht.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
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
  rig_mask=\${rig_mask:-,${Tt}} rig_inner=\${rig_inner:-,${Tt}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Ht.ZL)(s)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function pe({ids:n,mask:t,innerMasks:e},s){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([n,t,e,s])}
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
  env[mask] = positions.map((position) => ids[position]).join() || '${Tt}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${Tt}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function me(n,t){if(n.platform!=="linux")return void 0;const e=o=>!de.nN.test(o);const s=Object.keys(n.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Pt.
K7)(n,s?"bash":"sh");return i===void 0?void 0:[i,...s?["-p"]:[]]}function ge(n,t,e,s){const i=me(t,s);const[o,r]=i?["launch.sh",he]:["launch.cjs",pe];return{files:{[o]:r(e,C().join(n,Bt))},command:[...i??
[process.execPath],C().join(n,o)]}}function Ee(n){const t=new Map;for(const[,e,s=""]of n.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(s.split(",").map(Number));t.set(Number(e),i)}
return t}var Kt=u(7975);;class $e{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const mt={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Re=/^(\d+): /;const Oe=/^ +Start +(\d+): ([^]*)$/;
const Te=/^[\d /]*Test +#(\d+): ([^]*)$/;const Ut=/ +(\d+\.\d+) sec$/;const Se=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Vt="Not Run";const _e=/\*\*\*Not Run +[\d.]+ sec$/;const Ce=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const St=()=>performance.now()/1e3;function Ae(n){const[,t="",e,s=n]=Se.exec(n)??[];if(e)return{outcome:"passed",reason:""};if(s.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(s.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${s} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status means failure":i}}class ve{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=mt.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=
e}onLine=t=>{if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Re.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Kt.stripVTControlCharacters)(t))};onError=t=>{if(Ce.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Vt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const s=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},St()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Vt}:o);return[...i,...s]}readOutput(t,e){const s=this.running.get(t);if(s?.hasRun)
s.output.add(e);else if(s&&e.startsWith("Test command:"))this.starting=t;else if(s&&e.startsWith("Test timeout computed to be:")){s.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,s]=[Oe.exec(
t),Te.exec(t)];if(this.starting!==void 0&&(e??s)){if(Number(s?.[1])!==this.starting||!_e.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:St(),output:new $e(mt.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(s){this.unfinishedResult=Ut.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(s[1]),s[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,s){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=Ae(o.replace(Ut,""));const c=Number(
Ut.exec(e)?.[1]);const l=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(l);this.show(r==="failed"&&l.output?`${s}
${l.output}`:s)}executionOf(t,e,s,i){const o=s.outcome==="failed"||s.outcome==="lost";const r=o?this.room>0?mt.ofFailure:mt.afterThat:mt.ofOthers;const a=(0,Kt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:l,hasRun:T}=e;return{number:t,name:c,...s,seconds:i,output:a,hasRun:T,start:l,end:St()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var it=u(415);;const Me=1e5;function Ie(n){const t=[...(0,st.$z)(n,({number:e})=>e)].sort(([e],[s])=>e-s);return t.flatMap(([,e])=>e.slice(-1).map(({name:s,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(l=>l.outcome==="failed");return{name:s,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Pe(n,t){const e=(0,it.nG)(t);return[...n].flatMap(({name:s,tests:i})=>i.
slice(e.get(s)?.length??0).map(()=>(0,it.Mr)(s,"lost","it never started")))}function Ue({status:n,stderr:t},e){if(n===void 0)return new h.HR(t);const s=n===0||e.some(({outcome:i})=>i==="failed");return s?
void 0:new h.HR(`it ended with status ${n}`)}class Ne{setup;began=St();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},s=Me){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const l={...r,bookings:o.flatMap((Y,ot)=>e.has(Y)?this.book(Y,ot):[]),leftOut:o.filter(Y=>!e.has(Y)).map(({name:Y})=>Y)};const T=String(
Math.min(r.jobs,s));const B=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",T];const P=new ve(a,c);const L=i.write(r.files)??await i.run(l,B,P.onLine,P.onError);const H=P.executions();
for(const Y of H)this.executions.push(Y);const Q=Ie(H);return{results:[...Q,...Pe(t,Q)],started:new Set(H.filter(({hasRun:Y})=>Y).map(({name:Y})=>Y)),failure:L instanceof h.HR?L:Ue(L,Q)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:s}=this.setup;const i=Ee(m.aq.read(C().join(t.folder,Bt))??"");const o=new Map(e.map(({name:a,need:c},l)=>[
a,{need:c,starts:i.get(l)}]));const r=[...Array(s).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:l,outcome:T})=>{const{need:B="all",starts:P}=o.
get(a)??{};const L=B==="all"?1:Math.min(1,B);const H={test:a,share:L,start:c-this.began,seconds:l-c,hasFailed:T==="failed"};return(B==="all"?r:P?.shift()??[]).map(Q=>({...H,gpu:Q}))})}book(t,e){const{
schedule:s,portOf:i}=this.setup;const o={...s.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||s.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Nt=100;const _t=({outcome:n})=>n==="failed";function Le(n,t,e){if(!t||t.outcome==="lost"||!(_t(n)||_t(t))){return n}const s=[...n.failedAttempts,
..._t(n)&&e?[n]:[]];if(t.outcome==="skipped"&&s.length>0)return n;return{...t,failedAttempts:[...s,...t.failedAttempts]}}function we(n,t){const e=(0,it.nG)(t.results);const s=[...(0,it.nG)(n.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,l)=>Le(c,r[l],n.started.has(i))):o});return{results:s,started:t.started,failure:t.failure}}
async function ye(n,t,e,s,i){let o=await n.run(t);for(let r=1;r<=s&&!o.failure;r++){const a=new Set(o.results.filter(_t).map(({name:P})=>P));const c=[...t.allowed].filter(({name:P})=>a.has(P));const l=(0,
z.hS)(c.length,"failed test");if(c.length>Nt){i(`${l} are too many for retries. The most is ${Nt}.`)}if(c.length===0||c.length>Nt)break;i(`Retry ${r} of ${s}, for ${l}:`);const T=e.withFixturesAround(
e.withOneUser(c,t.planned));const B=new Set([...T].filter(P=>t.allowed.has(P)));o=we(o,await n.run({planned:B,allowed:B},1))}return o};const xe=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Lt({
resourceGroups:n}){return n.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Wt({name:n,label:t},e){return(!n||n.test(e.name))&&(!t||e.labels.some(s=>t.test(s)))}function De(n,t){const e=n.
rowGpus===void 0?void 0:R.z.parse(n.rowGpus);if(e!==void 0&&!(e instanceof h.HR))return e;const{length:s}=Lt(n);if(s>0)return s;if(n.environment.some(i=>xe.test(i)))return 0;return t.find(i=>Wt(i,n))?.
gpus}function be({environment:n},t){const e=n.findLast(s=>/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(s));return e?zt(t,e.split(",").length):t}function zt(n,t){return n==="all"||t==="all"?"all":Math.
max(n,t)}function Fe(n,t,e){const s=[...(0,st.$z)(n,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>De(c,t));const a=o.map((c,l)=>r[l]??be(c,e)).reduce(zt);return{name:i,tests:o,need:a,isDeclared:e!=="\
all"||r.includes(a)}});return s.sort((i,o)=>(0,st.n6)(i.name,o.name))}function wt({tests:n}){return n.some(({isDisabled:t})=>!t)}function Xt({need:n,isDeclared:t},e){return n==="all"?e>0||!t:n<=e};const Ct=1e3;
const Jt="resources.json";const Ge=1e9;const Yt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const At=n=>({launcherArgs:[],program:void 0,properties:n});function Qt(n,t){return{
...Yt,jobs:n,book:e=>At(n>1?{COST:t(e)}:{})}}function je({cores:n,narrowing:t},e,s){const i=({need:c,tests:l})=>c!==0&&l.some(T=>Lt(T).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;
const a=o>0||r===void 0;return{...Yt,isolatesOthers:a,jobs:r??Math.max(n,8*o),book:c=>At({COST:s(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function ke({ids:n,together:t},e){const s={gpus:n.map((i,o)=>({id:String(
o),slots:Ct+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[s]})}function Zt(n){return Math.ceil(n*Ct-1e-6)}function He({need:n,tests:t}){if(n==="all")return"\
keep";const[e]=t.map(Lt).find(({length:s})=>s>1&&s===n)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function Be({all:n,seconds:t,limitsLoad:e},s,i,o){const r=s.narrowing.ids.length;
const a=Math.min(s.cores,i.parallelLevel??Infinity);const c=n.flatMap(({tests:U})=>U);const l=ge(o,s.machine,s.narrowing,c);const T=U=>U==="all"?r:s.narrowing.canShare?U:Math.ceil(U);const B=i.parallel===
void 0&&!e&&!c.some(({hasAffinity:U})=>U);const P=c.reduce((U,X)=>X.hasAffinity?Math.max(U,X.processors):U,1);const L=n.reduce((U,X)=>U+t(X)*T(X.need),0)/r/2;function H(U){const X=T(U.need);const[tt,ut]=[
Math.ceil(X),Zt(Math.min(1,X))];const dt=Number(tt>1&&U.need!=="all");const lt=Math.max(...U.tests.map($t=>$t.processors));const ht=U.tests.some(({hasAffinity:$t})=>$t);return{RESOURCE_GROUPS:X===0?`c\
pus:${Math.min(a,lt)}`:`${tt},gpus:${ut+dt}`,COST:X===r&&r>1?Ge:t(U)*(1+X)+(X>1?L:0),...ht?{}:{PROCESSORS:B&&X>0?tt*ut:1}}}const Q=(0,st.Am)(n.map(({need:U})=>T(U)));const Y=U=>U<1?r*Math.floor(Ct/Zt(
U)):Math.floor(r/U);const ot=B?r*Ct:Math.max(1,...Q.filter(Boolean).map(Y));const ct=ot+(Q.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,ct*P),args:["--resource-spec-file",C().join(o,Jt)],
files:{...l.files,[Jt]:ke(s.narrowing,a)},launcher:l.command,replacesGroups:true,isolatesOthers:true,book(U,X){if(!wt(U))return At({});const[tt,...ut]=(0,st.Am)(U.tests.map(lt=>lt.program));const dt=U.
tests.some(({depends:lt})=>lt.length>0);if(tt===void 0&&ut.length===0&&!dt){return At({RUN_SERIAL:"ON"})}return{launcherArgs:[String(X),He(U)],program:ut.length===0?tt:void 0,properties:H(U)}}}}function Ke(n,t,e,s){
const{all:i,hasOwnSpec:o,seconds:r}=n;if(o)return je(t,e,r);if(t.narrowing.ids.length===0){return Qt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return Qt(1,r);return Be(n,t,e,
s)};const Ve=.01;const We=.1;function ze(n){return Float64Array.from(n).sort()[n.length>>1]??1}function qt(n,{seconds:t}){const e=n.some(({name:o})=>t.has(o));const s=({name:o,tests:r})=>e?t.get(o):r[0]?.
timeout;const i=ze(n.map(s).filter(o=>o!==void 0));return o=>Math.max(Ve,(o.tests.length>1&&!e?void 0:s(o))??i)}function Xe(n,t){const e=qt(n,t);const s=n.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),
Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?s:i.need||We)}function Je(n,t,e){const s=n.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.
from({length:t},()=>({tests:[],weight:0}));for(const{members:o,weight:r}of s){const a=i.reduce((c,l)=>l.weight<c.weight?l:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function Ye(n,t){
const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const s=n.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,Dt.createHash)("sha256").update(s.join("")).digest("h\
ex").slice(0,16)}var Qe=u(5828);var Ze=u(1935);var te=u(8532);var qe=u(6495);;function tn({settings:n,config:t},e,s,i){const o=qe.c.some(({language:L})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${L}_COMPILER`)??
""));const r=[...(0,te.tD)(e,t)];const a=s.get(te.Y6)?.split(";")??[];const c=r.filter(([L,H])=>!a.includes(L)&&s.get(L)!==H);if(e.vendor&&s.size>0&&c.length>0){const L=`The build was configured witho\
ut ${(0,z.KE)(c.map(H=>H.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,V.$e)("doubtful-environment",L,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const l=r.
length>0&&c.length===0;const T=i.some(({need:L,isDeclared:H})=>H&&L!==0);if(n["min-gpus"]===0||o||l||T)return[];const B=`min-gpus is ${n["min-gpus"]}, but the build has no GPU language, and no test sa\
ys that it needs a GPU.`;const P="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,V.$e)("doubtful-envi\
ronment",B,{hint:P})]}var en=u(6021);var nn=u(7033);var sn=u(1266);;function on(n){const t=(0,st.RZ)(()=>{const e=new sn.c(n);const s=(0,nn.$P)(n.tree).tables.flatMap(i=>e.get(i)??[]);return(0,st.$z)(
s.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});return({name:e,declaration:s})=>{const i=s().map(({file:a,line:c})=>({file:(0,en.tc)(n,a),line:c})).filter(({file:a})=>!(0,m.dr)(
a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===0||i.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function rn(n,t,e){const s=on(n);const i=new Map(t.map(
({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.name)?.next().value;return r&&(o.outcome==="failed"||(0,it.s8)(o))?{...o,place:s(r)}:o})};function ee({need:n}){return`needs ${n===
"all"||n<1?"a GPU":(0,z.hS)(n,"GPU")}`}function an(n,t,e){const s=[...t.withAllTheyNeed(n)];const i=new Set(s.filter(c=>wt(c)&&!Xt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.has(c);const a=n.
filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),allowed:new Set([...t.withAllTheyNeed(a)].filter(r)),skipped:s.filter(c=>o.has(c)).flatMap(c=>{const l=i.has(c)?ee(c):"needs a fixtur\
e whose setup needs more GPUs";return c.tests.map(()=>(0,it.Mr)(c.name,"skipped",l))})}}function cn(n,t){const e=n.filter(s=>wt(s)&&s.need!==0&&(s.isDeclared||t>0));return e.some(s=>Xt(s,t))?[]:e.map(
s=>`${s.name} (${ee(s)})`)};const vt=(n,t)=>n.tests.length===1&&n.tests[0]?t(n.tests[0]):n.tests.flatMap(t);const gt=n=>vt(n,({requires:t,isDisabled:e})=>e?[]:t);const ne=n=>vt(n,({setsUp:t})=>t);const se=n=>vt(
n,({cleansUp:t})=>t);const Et=n=>[...ne(n),...se(n)];function ft(n,t){const e=new Set(n);for(const s of e)for(const i of t(s))e.add(i);return e}function yt(n,t){const e=(0,st.$z)(n.flatMap(s=>t(s).map(
i=>({fixture:i,test:s}))),({fixture:s})=>s);return s=>e.get(s)?.map(({test:i})=>i)??[]}class un{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(s=>[s.name,s]));this.providersOf=
yt(t,Et);const e=this.withFixtures(t.filter(s=>Et(s).length===0));this.shared=new Set([...e].filter(s=>Et(s).length>0))}withFixtures(t){return ft(t,e=>gt(e).flatMap(this.providersOf))}withFixturesAround(t){
return ft(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ft(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=yt(t.length>0?this.all:[],gt);return ft(t,s=>ne(
s).flatMap(e))}withOneUser(t,e){const s=yt([...t,...e],gt);return[...ft(t,i=>Et(i).flatMap(o=>s(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(
o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const s=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...ft([o],a=>s.
get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);return[r]})}fixtureTestsOf(t){return[...gt(t),...Et(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=se(t);return vt(t,({depends:s})=>s).flatMap(
s=>this.byName.get(s)??[]).filter(s=>!gt(s).some(i=>e.includes(i)))}};function ln({config:n,configFile:t},{tests:e,isFiltered:s}){return n["test-gpus"].flatMap((i,o)=>{if(s||e.some(c=>Wt(i,c)))return[];
const r=["name","label"].flatMap(c=>i[c]?`${c}: ${i[c].source}`:[]);const a=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,z.hS)(e.length,"test")}.`;return(0,V.$e)("unused-rule",
a,{file:t})})}function fn(n,t){const e=n===0?"No GPU is visible":`This runner can give a test only ${(0,z.hS)(n,"GPU")}`;const s="Run on a machine that has enough, or leave those tests out with ctest-\
args or their arch.";return(0,V.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,z.KE)(t,5)}.`,{hint:s})}function dn({junitFile:n}){const t=`rerun-failed cannot complete ${n}: it is \
the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,V.z3)("bad-report",t,{hint:e})}function hn({
results:n},t,e){const[s,i]=[(0,it.nG)(n),new Set(e)];return t.filter(o=>s.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function pn(n,t,e,s){const{shard:i,"gpus-per-test":o}=n.
settings;const r=e.hasOwnSpec?Infinity:s;const a=Fe(e.tests,n.config["test-gpus"],o);const c=cn(a,r);if(c.length>0)return new h.g7([fn(r,c)]);const l=new un(a);const T=Je(l.sets(),i.count,Xe(a,t.timings));
const B=Ye(a,T);let P=T[i.index-1]??[];const{earlier:L}=t;if(L){const ot=L.split===B&&L.shard.index===i.index&&L.shard.count===i.count;if(!ot)return new h.g7([dn(t)]);if(L.errors.length===0){P=l.withOneUser(
hn(L,a,P),l.withFixtures(P))}}const H=an(P,l,r);const Q=(0,z.KE)(H.skipped.map(({name:ot,reason:ct})=>`${ot} (${ct})`),100);const Y=Q?[(0,V.$e)("test-skipped",`This runner can give a test ${(0,z.hS)(r,
"GPU")}. Skipped: ${Q}.`)]:[];return{...H,all:a,ties:l,split:B,diagnostics:[...ln(n,e),...Y]}}var Mt=u(9538);;const mn=65535;function gn(n,t){const e=n<t.last?t.last-Math.max(n+1,t.first)+1:0;return s=>{
const i=n+1+s%Math.max(1,mn-n-e);return i>=t.first?i+e:i}}function En({planned:n},t,{user:e}){const s=[...n].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||s<2)return[];
return[`${(0,z.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function $n(n,t,e){if(e)return[(0,V.z3)("tes\
ts-lost","The run was cancelled.")];const s=[n?.about("ctest failed"),t?.about("After the tests")];return s.flatMap(i=>i?(0,V.z3)("bad-build",i):[])}function Rn(n){const t=n.length>0&&n.every(({outcome:e})=>e===
"skipped");return t?[(0,V.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}async function On(n,t,{stage:e,machine:s,target:i,print:o}){const{settings:r,config:a}=n;const{
user:c,timings:l,earlier:T}=t;const B=rt=>{if(c.verbosity!=="quiet")o(`${rt}
`)};const P=await e.runHook("PRE_TEST",B)??await(0,at.H)(e,c);if(P instanceof h.HR)return P;const L=q(i);const H=pn(n,t,P,L.together);if(H instanceof h.HR)return H;const{all:Q}=H;const Y={machine:s,cores:fe().
availableParallelism(),narrowing:L};const ot={all:Q,hasOwnSpec:P.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:qt(Q,l)};const ct=P.hasOwnSpec?0:i.gpus.length;const U=r.rendezvous?Number(s.variables.
MASTER_PORT):NaN;const X=new Ne({stage:e,all:Q,gpus:ct,print:o,schedule:Ke(ot,Y,c,e.folder),args:P.args,verbosity:c.verbosity,portOf:U>0?gn(U,a.ports):void 0});const tt=await ye(X,H,H.ties,r.retries,B);
const ut=e.isCancelled()?void 0:await e.runHook("POST_TEST",B);const dt=$n(tt.failure,ut,e.isCancelled());const lt=(0,it.C2)(H.skipped,T?.results??[]);const ht=(0,it.C2)(lt,rn(n,Q,tt.results));const $t=ht.
some(({outcome:rt})=>rt==="failed"||rt==="lost");const _n=L.ids.slice(0,ct).map((rt,Cn)=>`GPU ${/^\d+$/.test(rt)?rt:Cn}`);const xt={gpus:_n,seconds:X.seconds(),uses:X.gpuUses()};const re=xt.uses.length>
0?[xt]:[];const{shard:It}=r;return{report:(0,pt.kg)([(0,Qe.L)(It.count>1?`Shard ${It.index} of ${It.count}`:"Tests",ht),(0,pt.EI)({diagnostics:[...H.diagnostics,...tn(n,i,(0,Mt.tR)(n),Q),...dt,...Rn(ht)],
notes:[...T?[`${(0,z.hS)(tt.results.length,"test")} ran now. The other results are from the earlier report.`]:[],...re.map(Ze.YR),...En(H,ct,t)],timelines:re})]),junit:{split:H.split,commit:t.commit,shard:It,
gpus:i.gpus.length,seconds:(T?.seconds??0)+xt.seconds,errors:$t?[]:dt.map(({message:rt})=>rt),results:ht}}};function ie({settings:n},t){const e=()=>t.about(`build-dir ${(0,z.TL)(n["build-dir"])}`);return(0,
pt.EI)({diagnostics:t instanceof h.g7?t.findings:[(0,V.z3)("bad-build",e())]})}async function Tn(n,t,{environment:e},{onOutput:s,adjust:i=o=>o}){const o={...(0,jt.j)(e),...ae(e.target)};const r={...(0,
Pt.g8)(n.cwd),variables:i(o)};const a=(0,Pt.K7)(r,"ctest");const c=(0,at.D)(t.build)??(0,kt.L)(t.junitFile);if(c||!a){return c??new h.HR("ctest is not on PATH. Install CMake 3.20 or later")}const l=new ce(
{...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const T=Z.create(a,t.build,l);try{return T instanceof h.HR?T:await On(n,t,{stage:T,machine:r,target:e.target,print:s})}finally{
l.close();if(T instanceof Z)T.close((0,F.Az)(n.settings.shard))}}async function oe(n,t){const[e,s]=await Promise.all([(0,Mt.et)(n),(0,jt.prepareEnvironment)(n,{buildCache:(0,Mt.tR)(n)})]);const i=(...c)=>{
const l=t.listsEnvironment?s.report.listings:[];return{...s,report:(0,pt.kg)([...c,{...s.report,listings:l}])}};const o=e instanceof h.HR?(0,Mt.I$)(n):e.junitFile;if(!n.settings["rerun-failed"]&&m.aq.
isFile(o))(0,G.nM)(o);if(e instanceof h.HR)return i(ie(n,e));const{diagnostics:r}=e;if(!s.ready)return s;const a=await Tn(n,e,s.ready,t);if(a instanceof h.HR)return i(ie(n,a));return{...i(a.report,(0,
pt.EI)({diagnostics:r}),(0,kt.U)(o,a.junit)),junitFile:o}}async function Sn(n,t){const{archive:e}=n.settings;if(!e)return oe(n,t);const{unpackAndTest:s}=await Promise.all([u.e(697),u.e(828),u.e(517)]).
then(u.bind(u,2517));return s(n,e,i=>oe(n,{...t,adjust:i}))}}),8211:(function(et,W,u){u.d(W,{aW:function(){return g},fK:function(){return x},ts:function(){return J},Az:function(){return O}});var F=u(3342);
var M=u(578);var C=u(2560);var h=u.n(C);var m=u(1650);;const N=2e5;class D extends Error{}async function w(p,$,d){const _=[];const I=h().parser(true);I.onopentag=({name:S,attributes:b})=>{if(_.length===
0&&!$.includes(S))return;const k={name:S,attributes:b,children:[],text:""};_.at(-1)?.children.push(k);_.push(k)};I.onclosetag=()=>{const S=_.pop();if(S&&_.length===0)d(S)};I.ontext=I.oncdata=S=>{const b=_.
at(-1);if(b)b.text=(b.text+S).slice(-N)};I.onerror=({message:S})=>{throw new D(`it is not XML in UTF-8, or is cut short (${S.split("\n",1).join("")}, line ${I.line+1})`)};try{for await(const S of(0,m.
w7)(p))I.write(S);I.close();return void 0}catch(S){if(S instanceof D||(0,m.Or)(S))return new F.HR(S.message);throw S}}function G(p,$){return p?.children.find(d=>d.name===$)}function K(p){return p.replace(
/[&<>"]/g,$=>`&#${$.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function A(p){return Object.entries(p).map(([$,d])=>d===void 0?"":` ${$}="${K(String(d))}"`).join("")}
;const j="cmake-rig.";const R={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const f=["flakyFailure","rerunFailure"];function O({index:p,count:$}){return`shard-${p}-of-${$}`}function y({
name:p,outcome:$,reason:d,seconds:_,output:I,place:S,failedAttempts:b}){const k=q=>`<system-out>${K(q)}</system-out>`;const nt=$==="passed"?"flakyFailure":"rerunFailure";const Z=q=>`<${nt}${A({message:q.
reason,time:q.seconds})}>${k(q.output)}</${nt}>`;const at=R[$];const V=[...at?[`<${at}${A({message:d})}/>`]:[],...b.map(Z),k(I)];const z=A({name:p,classname:p,time:Number(_.toFixed(3)),file:S?.file,line:S?.
line});return`  <testcase${z}>
${V.map(q=>`    ${q}
`).join("")}  </testcase>
`}function g({split:p,commit:$,shard:d,gpus:_,seconds:I,errors:S,results:b}){const k=V=>b.filter(z=>z.outcome===V).length;const nt=A({name:O(d),tests:b.length,failures:k("failed"),errors:k("lost"),skipped:k(
"skipped"),time:b.reduce((V,z)=>V+z.seconds,0).toFixed(3)});const Z={split:p,commit:$,shard:d.index,shards:d.count,tests:b.length,gpus:_,seconds:I.toFixed(3)};const at=[...Object.entries(Z),...S.map(V=>[
"error",V])].map(([V,z])=>`    <property${A({name:j+V,value:z})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${nt}>
  <properties>
${at.join("")}  </properties>
${b.map(y).join("")}</testsuite>
`}function E(p,$){const d=Number(p.attributes.time);return{reason:$?.attributes.message??"",seconds:Number.isFinite(d)?d:0,output:G(p,"system-out")?.text??""}}function v(p){const{name:$="",status:d,file:_,
line:I}=p.attributes;const S=["failed","lost","skipped"].find(k=>G(p,R[k]));const b=p.children.filter(k=>f.includes(k.name));return{...E(p,S&&G(p,R[S])),name:$,outcome:S??(d==="disabled"||d==="notrun"?
"skipped":"passed"),failedAttempts:b.map(k=>E(k,k)),place:_===void 0?void 0:{file:_,line:Number(I)||void 0}}}async function x(p,$){const d=[];const _=await w(p,["testcase","property"],I=>{if(I.name===
"testcase")$(v(I));else d.push(I.attributes)});return _??(I=>d.flatMap(S=>S.name===j+I?S.value??"":[]))}async function J(p){const $=[];const d=await x(p,k=>$.push(k));if(d instanceof F.HR)return d;const _=k=>Number(
d(k)[0])||0;const[I,...S]=d("split");const b={index:_("shard"),count:_("shards")};if(!I||S.length>0||!(b.index>=1&&b.index<=b.count&&b.count<=M.b.shards)){return new F.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if($.length!==_("tests")){return new F.HR(`it has ${$.length} of its ${_("tests")} results, so it was changed after the run`)}return{split:I,shard:b,commit:d(
"commit")[0]??"",gpus:_("gpus"),seconds:_("seconds"),errors:d("error"),results:$}}}),3401:(function(et,W,u){u.d(W,{I:function(){return m}});var F=u(6760);var M=u.n(F);var C=u(3382);var h=u(1650);function m(N,D){
const w=M().resolve(N,D);if(h.aq.isFile(w))return[w];const G={absolute:true,dot:true,expandDirectories:false};const K=h.aq.isFolder(w)?(0,C.AZ)("**/*.xml",{...G,cwd:w}):(0,C.AZ)((0,h.sq)(D),{...G,cwd:N});
return K.map(A=>M().normalize(A)).sort()}}),415:(function(et,W,u){u.d(W,{C2:function(){return m},Mr:function(){return M},nG:function(){return h},pJ:function(){return N},s8:function(){return C}});var F=u(
968);function M(D,w,G){return{name:D,outcome:w,reason:G,seconds:0,output:"",failedAttempts:[]}}function C({outcome:D,failedAttempts:w}){return D==="passed"&&w.length>0}function h(D){return(0,F.$z)(D,({
name:w})=>w)}function m(D,w){return[...new Map([...h(D),...h(w)]).values()].flat()}function N(D){return D.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4493:(function(et,W,u){
u.d(W,{D:function(){return D},H:function(){return K}});var F=u(6760);var M=u.n(F);var C=u(7862);var h=u(3342);var m=u(5324);var N=u(1650);function D(A){if(!N.aq.isFolder(A)){return new h.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(N.aq.isFile(M().join(A,"CTestTestfile.cmake")))return void 0;return new h.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function w(A){const j=(0,C.I)(N.aq.read(M().join(A,"CMakeCache.txt"))??"");const R=/Multi-Config|Visual Studio|Xcode/.test(j.get("CMAKE_GENERATOR")??
"");return R?j.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function G(A,j){const R=j.hasConfiguration?[]:w(A.build);const f=new Map;for(const E of R){const v=await A.list([...j.passed,"-\
C",E]);f.set(E,v instanceof h.HR?Infinity:v.filter(({program:x})=>!x).length)}const O=Math.min(...f.values());const[y,...g]=R.filter(E=>f.get(E)===O);if(y===void 0)return[];if(g.length===0)return["-C",
y];return new h.HR(`it is not clear which of ${(0,m.KE)([y,...g])} to test. Name one in ctest-args, as in "-C ${y}"`)}async function K(A,j){const R=await G(A,j);if(R instanceof h.HR)return R;const f=[
...j.passed,...R];const O=await A.list(f);if(O instanceof h.HR)return O;if(O.length===0){return new h.HR(`it has no tests${j.hasFilter?" that ctest-args selects":""}`)}if(j.needsEnabledTest&&O.every(({
isDisabled:y})=>y)){return new h.HR("all its tests are disabled")}return{tests:O,args:f,isFiltered:j.hasFilter,hasOwnSpec:j.hasSpec||await A.hasOwnSpec(O,f)}}}),6419:(function(et,W,u){u.d(W,{l:function(){
return R}});var F=u(3342);var M=u(5324);const C=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-\
failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,
"cmake-rig does not run a dashboard"]];const h=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;const m=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;
const N=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;const D=/^(?:-Q|--quiet)$/;const w=/^(?:-VV?|--(?:extra-)?verbose)$/;const G=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;
function K(f){return/^\d+$/.test(f??"")?Number(f)||Infinity:void 0}function A(f){const O=f.findLastIndex(y=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(y));if(O<0)return void 0;return K(/\d+/.exec(f[O]??"")?.[0]??
f[O+1])??Infinity}function j(f){const O=f.at(-1)??"";if([h,m,N].some(y=>y.test(O))){return new F.HR(`${O} needs a value`)}for(const y of f.filter((g,E)=>m.test(f[E-1]??""))){try{new RegExp(y)}catch{return new F.
HR(`${(0,M.TL)(y)} is not a regular expression`)}}return void 0}function R(f,O,y){for(const[p,$]of C){const d=f.find(_=>p.test(_));if(d)return new F.HR(`${d} cannot be used, as ${$}`)}const g=f.flatMap(
p=>{const[,$="",d=""]=/^([^=]+)=(.*)$/.exec(p)??[];return h.test($)?[$,d]:p}).map((p,$,d)=>h.test(d[$-1]??"")?y(p):p);const E=j(g);if(E)return E;const v=p=>g.some($=>p.test($));const x=g.indexOf("--ou\
tput-junit");const J=g.findLast(p=>p.startsWith("--no-tests="))?.split("=")[1];return{passed:(x<0?g:g.toSpliced(x,2)).filter(p=>![D,w,G].some($=>$.test(p))),parallel:A(g),parallelLevel:K(O.CTEST_PARALLEL_LEVEL),
hasFilter:v(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:g.includes("--resource-spec-file"),hasConfiguration:v(/^(?:-C|--build-config)/),limitsLoad:v(/^--test-load/),verbosity:v(D)?"quiet":v(w)?"\
verbose":"normal",needsEnabledTest:(J??O.CTEST_NO_TESTS_ACTION)==="error",junitFile:x<0?void 0:g[x+1]}}}),5828:(function(et,W,u){u.d(W,{L:function(){return j},s:function(){return A}});var F=u(415);var M=u(
2869);var C=u(5324);var h=u(8850);const m=10;function N(R,f){return R.filter(O=>O.outcome===f)}function D({name:R,reason:f,output:O,place:y,failedAttempts:g}){const E=g.length>0?` ${g.length+1} times`:
"";const v=`${R} failed${E}: ${f.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",v,{...y,test:R,output:(0,F.pJ)(O)})}function w({name:R,place:f,failedAttempts:O}){const{reason:y="",output:g=""}=O[0]??
{};const E=`${R} passed only at attempt ${O.length+1}. At first it failed: ${y}.`;return(0,M.$e)("test-flaky",E,{...f,test:R,output:(0,F.pJ)(g)})}function G(R){if(R.length===0)return[];const f=(0,C.KE)(
R.map(({name:O,reason:y})=>`${O} (${y})`));return[(0,M.z3)("tests-lost",`There is no result for ${(0,C.hS)(R.length,"test")}: ${f}.`)]}function K(R){const f=(g,E)=>({title:g,columns:["Test","Why"],rows:N(
R,E).map(({name:v,reason:x})=>[v,x])});const O=R.filter(F.s8).map(({name:g,failedAttempts:E})=>[g,String(E.length+1)]);const y=R.filter(({outcome:g,seconds:E})=>g!=="skipped"&&E>0).sort((g,E)=>E.seconds-
g.seconds).slice(0,m).map(({name:g,seconds:E})=>[g,E.toFixed(2)]);return[f("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:O},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:y},f("Skipped tests","skipped")].filter(({rows:g})=>g.length>0)}function A(R){const f=y=>N(R,y).length;const O=R.filter(F.s8).length;return[`${f("passed")} passed${O>0?` (${O} of them flak\
y)`:""}`,`${f("failed")} failed`,`${f("skipped")} skipped`,...f("lost")>0?[`${f("lost")} without a result`]:[]].join(", ")}function j(R,f){return(0,h.EI)({diagnostics:[...G(N(f,"lost")),...N(f,"failed").
map(D),...f.filter(F.s8).map(w)],notes:[`${R}: ${A(f)}.`],listings:K(f)})}})};;
