"use strict";exports.id=90;exports.ids=[90];exports.modules={6090:(function(k,S,d){d.r(S);d.d(S,{updatePullRequest:function(){return bt}});var b=d(2869);var T=d(3342);var C=d(5324);var R=d(1351);var M=d(5555);var x=d(
9735);var H=d(6856);;const P=4e4;const U=1e4;const $=2;const N={request:{retries:0}};class B{octokit;deadline=Date.now()+P;constructor(t){const{fetch:e}=M.NT.request;const r=(c,o)=>{const l=new AbortController;
const m=()=>{l.abort(new Error("the time was up"))};setTimeout(m,Math.max(0,Math.min(U,this.deadline-Date.now()))).unref();return e(c,{...o,signal:l.signal})};const s=(c,o,l,m)=>m<$&&this.canWait(c);const a={
baseUrl:process.env.GITHUB_API_URL||M.NT.baseUrl,request:{...M.NT.request,fetch:r},retry:{retries:$,doNotRetry:[400,401,403,404,409,410,422,429,451]},throttle:{onRateLimit:s,onSecondaryRateLimit:s}};this.
octokit=(0,R.Q)(t,a,x.L,H.A)}get hasTime(){return this.canWait(0)}async attempt(t){for(let e=0;;e++){try{await t(this.octokit);return void 0}catch(r){const s=r;const a=s.request?.method==="POST"&&(s.status??
0)>=500;const c=Number(s.response?.headers?.["retry-after"]??(a?1:NaN));if(e>=$||!this.canWait(c))return s;await new Promise(o=>setTimeout(o,c*1e3))}}}canWait(t){return Date.now()+t*1e3<this.deadline-
1e3}};const f=65e3;const w="github-actions[bot]";async function y(n){try{const{viewer:t}=await n.graphql("query { viewer { login } }");return[t.login,`${t.login}[bot]`]}catch{return[w]}}async function g(n,t,{
marker:e,text:r,mayCreate:s}){const{owner:a,repo:c,number:o}=t;const l=`${e}
${r}`;const m=await n.paginate(n.rest.issues.listComments,{owner:a,repo:c,issue_number:o,per_page:100});const h=m.filter(L=>L.body?.startsWith(e));const i=h.length>0?await y(n):[];const u=h.find(({user:L})=>i.
includes(L?.login??""));const O=u?u.body?.trim()!==l.trim():s;if(!O)return"done";const{data:E}=await n.rest.pulls.get({owner:a,repo:c,pull_number:o});if(E.head.sha!==t.headSha)return"outdated";if(u)await n.
rest.issues.updateComment({owner:a,repo:c,comment_id:u.id,body:l});else await n.rest.issues.createComment({owner:a,repo:c,issue_number:o,body:l,...N});return"done"};const v="Regenerate CMake with cmak\
e-rig";const I=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;const D=`query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      target { ... on Commit { messageHeadline parents(first: 1) { nodes { oid } } } }
    }
  }
}`;async function p(n,t){const e={owner:t.owner,repo:t.repo,ref:`refs/heads/${t.headBranch}`};const{repository:r}=await n.graphql(D,e);const s=r.ref?.target;return s?.messageHeadline===v&&s.parents.nodes[0]?.
oid===t.headSha}async function A(n,t,e){const r=e.map(({path:s,after:a})=>({path:s,contents:Buffer.from(a).toString("base64")}));await n.graphql(I,{input:{branch:{repositoryNameWithOwner:`${t.owner}/${t.
repo}`,branchName:t.headBranch},expectedHeadOid:t.headSha,message:{headline:v,body:t.headBranch.startsWith("dependabot/")?"[dependabot skip]":""},fileChanges:{additions:r}},...N})}function Q(n,t){let e=false;
return async r=>{try{await A(r,n,t)}catch(s){e||=(s.status??0)>=500;if(!e||!await p(r,n))throw s}}}var Z=d(3857);var z=d(968);var j=d(4285);var F=d(3589);;const Y=30;function X(n){const t=n.filter(({severity:e,
replacement:r})=>e==="error"&&r!==void 0);return[...(0,z.$z)(t,({file:e,line:r})=>[e,r].join(":")).values()].flatMap(e=>{const{file:r,line:s,excerpt:a}=e[0]??{};if(!r||!s||!a)return[];const c=e.toSorted(
(h,i)=>(i.column??0)-(h.column??0)).reduce((h,{column:i=1,endColumn:u=1,replacement:O=""})=>h.slice(0,i-1)+O+h.slice(u-1),a);const o=(0,F.o)(`${r}
${a}`,16);const l=`<!-- cmake-rig suggestion ${o} -->`;const m=e.map(h=>(0,j.CS)((0,b.P8)(h)));return{path:r,line:s,original:a,marker:l,body:[l,...m,(0,j.OF)(c,"suggestion")].join("\n\n")}})}function q(n){
const t=(0,Z.i)(n).flatMap(e=>e.hunks);return new Map(t.flatMap(({newStart:e,lines:r})=>r.filter(s=>/^[ +]/.test(s)).map((s,a)=>[e+a,s.slice(1)])))}async function _(n,t,e){const r={owner:t.owner,repo:t.
repo,pull_number:t.number};const s=new Set(e.map(({path:u})=>u));const a=await n.paginate(n.rest.pulls.listFiles,{...r,per_page:100});const c=new Map(a.filter(({filename:u})=>s.has(u)).map(({filename:u,
patch:O=""})=>[u,q(O)]));const o=e.filter(({path:u,line:O,original:E})=>c.get(u)?.get(O)?.replace(/^\ufeff|\r$/g,"")===E);if(o.length===0)return;const l=await n.paginate(n.rest.pulls.listReviewComments,
{...r,per_page:100});const m=new Set(l.map(({body:u})=>u.split(/\r?\n/,1)[0]));const h=o.filter(({marker:u})=>!m.has(u)).slice(0,Y).map(({path:u,line:O,body:E})=>({path:u,line:O,side:"RIGHT",body:E}));
if(h.length===0)return;const i="cmake-rig suggests corrections for these cells.";await n.rest.pulls.createReview({...r,commit_id:t.headSha,event:"COMMENT",body:i,comments:h,...N})};const tt="A fork's \
pull request gets a read-only token, except under pull_request_target. The annotations and the job summary have every finding.";const et="The branch is protected, and this token may not commit to it. \
Run the job summary's command, or give a github-token that may bypass the rule.";function nt(n,t,{hasReadOnlyToken:e}){const{status:r,message:s,response:a,errors:c=[]}=n;const o=c.map(({type:i})=>i);const l=r===
429||/rate limit/i.test(s)||a?.headers?.["retry-after"]!==void 0;if(l)return"GitHub's rate limit was reached. Run the job again later.";const m=o.includes("BRANCH_PROTECTION_RULE_VIOLATION")||/protected branch|rule violation/i.
test(s);if(m)return et;if(o.includes("STALE_DATA")||r===422){return"The pull request has probably moved on, and its next run will try again."}if(r===401)return"github-token is not valid.";if(r!==403&&
r!==404&&!o.includes("FORBIDDEN")){return"Run the job again later."}if(e)return tt;const h=new Set(t.map(i=>i==="autofix"?"contents":"pull-requests"));return`Grant the job ${[...h].map(i=>`"${i}: writ\
e"`).join(" and ")}.`}async function st(n,t,{comment:e,suggestions:r,fixes:s}){let a=false;const c=new Map;if(e){c.set("comment",async E=>{a=await g(E,t,e)==="outdated"})}if(r.length>0){c.set("suggest",
E=>_(E,t,r))}if(s.length>0)c.set("autofix",Q(t,s));const o=new B(n);const l=new Map;for(const[E,L]of c){const V=o.hasTime?await o.attempt(L):{message:"the time was up"};if(V)l.set(E,V)}const[m]=l.values();
if(!m)return{isOutdated:a};const h=[...l.keys()];const i=(0,C.TL)(m.message.replaceAll(n,"***").replace(/\s+/g," "));const u=`${(0,C.KE)(h)} could not be done. GitHub's API answered ${m.status?`${m.status}\
, `:""}${i}.`;const O=nt(m,h,t);return{failure:(0,b.$e)("github-api",u,{hint:O}),isOutdated:a}}var rt=d(2296);var at=d(8850);var ot=d(1749);var it=d(1547);var ct=d(8429);var ut=d(4336);var W=d(2336);var K=d(
6753);;function G(n,t){return n.tablePairs().flatMap(({source:{table:e,items:r},blockOf:s})=>r.flatMap((a,c)=>{const o=(0,W.JT)(a);return o?{table:e,test:o,port:t.get(o)??(0,W.JT)(s[c]?.item)?.port}:[]}))}
function dt(n,t){const e=t.table.header.kind.columns.map(({name:s})=>({field:s,from:(0,K.WC)(n.test,s).text,to:(0,K.WC)(t.test,s).text}));const r=n.port&&t.port?[{field:"port",from:String(n.port),to:String(
t.port)}]:[];return[...e,...r].filter(({from:s,to:a})=>s!==a)}function lt(n,t){if(n){return n.table.faulty.has(n.test)||t.table.faulty.has(t.test)?"":(0,W.g7)(dt(n,t))}const e=(0,K.WC)(t.test,"timeout").
text;return["added",e&&`timeout ${e}`,t.port?`port ${t.port}`:""].filter(Boolean).join(", ")}function ft(n,{parsed:t,changes:e}){const r=new Map((0,ut.CZ)(e,"port").flatMap(({entries:i,to:u})=>i.map(O=>[
O,u])));const[s,a]=[G(n,new Map),G(t,r)];const c=(0,ct.Pe)(a,s,({table:i,test:u})=>`${i.file}\0${u.name}`,({table:i,test:u})=>(0,W.Ac)(i.codec,u));const o=new Set(c.values());const l=new Set(t.pairs().
map(({source:i})=>i.file));const m=new Set(t.selected().filter(i=>!l.has(i)));const h=s.filter(i=>!o.has(i)&&!m.has(i.table.file));return[...a.map(i=>({row:i,change:lt(c.get(i),i)})),...h.map(i=>({row:i,
change:"removed"}))].flatMap(({row:i,change:u})=>u?{file:i.table.file,test:i.test.name,change:u}:[])}var mt=d(3759);;const pt="The comment was left alone, as the pull request has a newer commit.";async function ht({
history:n,plan:t}){const e=t&&await n?.base();if(!t||!e||e instanceof T.HR)return[];const r=ft(await it.j.of(e),t);const s=r.map(({test:c,file:o,change:l})=>[c,l,o]);const a=["Test","Change","Table"];
return s.length>0?[{title:"What this does to the tests",columns:a,rows:s}]:[]}async function gt(n){const{inputs:t,report:e,invocation:r,event:s}=n;const a=[t["working-directory"],...t.paths].join("\n");
const c=(0,F.o)(a,12);const o=e.diagnostics.map(m=>({...m,output:void 0,command:void 0}));const l={...e,diagnostics:o,listings:await ht(n)};return{marker:a==="."?"<!-- cmake-rig -->":`<!-- cmake-rig ${c}\
 -->`,text:await(0,j.xE)(l,{advice:(0,rt.c)(e,r),filesUrl:s.filesUrl,limit:f}),mayCreate:t.comment==="always"||(0,at.Cs)(e)}}async function wt({inputs:n,event:t,pull:e,history:r,plan:s}){if(!n.autofix||
!r||!s?.rewrites.length||s.findings.some(b.bJ)){return[]}if(t.isPullRequestTarget){return new T.HR("a pull request is only read under pull_request_target")}if(e.isFork)return new T.HR("a fork's branch\
 cannot be written to");const a=await r.at(e.headSha);if(a instanceof T.HR)return new T.HR(`the head cannot be read (${a.reason})`);const c={...a.settings,force:false,prune:false};const o=await(0,ot.C)(
{...a,settings:c},r);if(o instanceof T.HR||o.findings.some(b.bJ)){return new T.HR("the branch has findings that need a person")}const l=new Set(J(s));return o.rewrites.length>0&&J(o).every(m=>l.has(m))?
o.rewrites:new T.HR("the branch needs the base branch merged in first")}function J({changes:n}){return n.filter(({action:t,kind:e})=>t==="apply"&&e!=="port").map(mt.x2)}function yt(n){return[(0,b.$e)(
"github-api",`The pull request was not updated, as ${n}.`)]}async function bt(n){const{inputs:t,pull:e,report:r}=n;const s=t.comment==="never"?void 0:await gt(n);const a=t.suggest?X(r.diagnostics):[];
const c=await wt(n);const o=c instanceof T.HR?[]:c;const l=[];if(s||a.length>0||o.length>0){const h=t["github-token"];if(!h)return yt("github-token is empty");const{failure:i,isOutdated:u}=await st(h,
e,{comment:s,suggestions:a,fixes:o});if(i)return[i];if(u)l.push((0,b.lm)("github-api",pt))}if(c instanceof T.HR){return[(0,b.$e)("github-api",c.about("autofix made no commit"),{hint:"The job summary h\
as the command to run on the branch."})]}const m=(0,C.KE)(o.map(({path:h})=>h));if(m)l.push((0,b.lm)("github-api",`autofix committed ${m} to ${e.headBranch}.`));return l}}),3759:(function(k,S,d){d.d(S,
{VS:function(){return B},e$:function(){return N},x2:function(){return P}});var b=d(968);var T=d(593);var C=d(4336);var R=d(2336);const M=200;function x(f){const{source:w,output:y}=f.pair;const{codec:g}=w;
switch(f.kind){case"header":return[y.state,w.items.map(v=>(0,R.kl)(g,v))];case"conflict":return y.before;case"field":return[g.keyOf(f.entry),f.field,f.from,f.to];case"missing":case"outdated":{const{item:v}=f;
return[(0,R.kl)(g,v),v instanceof R.fz&&v.details.neededBy?.()]}case"extra":case"hand-written":case"file-gone":return(0,T.k8)(y,f.block);case"also-kept":return(0,R.kl)(g,f.entry);case"order":return[f.
among,w.file];case"port":return H(f.entries[0]?.name,f.from,f.width)}}function H(f,w,y){return[f,w,y]}function P(f){return JSON.stringify([f.kind,x(f)])}function U({code:f,test:w,facts:y,excerpt:g,column:v=1,
endColumn:I=1,file:D}){const p=g?.slice(v-1,Math.min(I-1,v+M));return JSON.stringify([f,w,y??p??D])}function $(f){const w=(0,b.Tr)(f);return y=>{const g=w.get(y)??0;if(g>0)w.set(y,g-1);return g>0}}function N(f,w,y){
const g=$(w.map(P));const v=new Set((0,C.CZ)(w,"port").flatMap(({clash:p})=>p?.kind==="overlap"?JSON.stringify(H(p.name,p.port,p.width)):[]));const I=f.map(p=>{if(p.kind==="order"&&p.among==="entries"){
return{...p,isOld:y(p.pair)}}const A=p.kind==="port"&&v.has(JSON.stringify(x(p)));return{...p,isOld:g(P(p))||A}});const D=new Set((0,C.CZ)(I,"missing").map(({isOld:p,replaces:A})=>p?void 0:A));return I.
map(p=>p.kind==="hand-written"&&D.has(p.block)?{...p,isOld:false}:p)}function B(f,w){const y=$(w.map(U));return f.map(g=>y(U(g))?{...g,severity:"notice"}:g)}}),3589:(function(k,S,d){d.d(S,{o:function(){
return C}});var b=d(7598);var T=d.n(b);function C(R,M){return(0,b.createHash)("sha256").update(R).digest("hex").slice(0,M)}})};;
