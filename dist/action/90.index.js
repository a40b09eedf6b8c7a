"use strict";exports.id=90;exports.ids=[90];exports.modules={6090:(function(k,S,u){u.r(S);u.d(S,{updatePullRequest:function(){return Tt}});var b=u(2869);var T=u(3342);var C=u(5324);var R=u(1351);var M=u(5555);var x=u(
9735);var H=u(6856);;const P=4e4;const U=1e4;const $=2;const N={request:{retries:0}};class B{octokit;deadline=Date.now()+P;constructor(t){const{fetch:e}=M.NT.request;const r=(c,o)=>{const l=new AbortController;
const m=()=>{l.abort(new Error("the time was up"))};setTimeout(m,Math.max(0,Math.min(U,this.deadline-Date.now()))).unref();return e(c,{...o,signal:l.signal})};const s=(c,o,l,m)=>m<$&&this.canWait(c);const a={
baseUrl:process.env.GITHUB_API_URL||M.NT.baseUrl,request:{...M.NT.request,fetch:r},retry:{retries:$,doNotRetry:[400,401,403,404,409,410,422,429,451]},throttle:{onRateLimit:s,onSecondaryRateLimit:s}};this.
octokit=(0,R.Q)(t,a,x.L,H.A)}get hasTime(){return this.canWait(0)}async attempt(t){for(let e=0;;e++){try{await t(this.octokit);return void 0}catch(r){const s=r;const a=s.request?.method==="POST"&&(s.status??
0)>=500;const c=Number(s.response?.headers?.["retry-after"]??(a?1:NaN));if(e>=$||!this.canWait(c))return s;await new Promise(o=>setTimeout(o,c*1e3))}}}canWait(t){return Date.now()+t*1e3<this.deadline-
1e3}};const f=65e3;const y="github-actions[bot]";async function w(n){try{const{viewer:t}=await n.graphql("query { viewer { login } }");return[t.login,`${t.login}[bot]`]}catch{return[y]}}async function g(n,t,{
marker:e,text:r,mayCreate:s}){const{owner:a,repo:c,number:o}=t;const l=`${e}
${r}`;const m=await n.paginate(n.rest.issues.listComments,{owner:a,repo:c,issue_number:o,per_page:100});const h=m.filter(L=>L.body?.startsWith(e));const i=h.length>0?await w(n):[];const d=h.find(({user:L})=>i.
includes(L?.login??""));const O=d?d.body?.trim()!==l.trim():s;if(!O)return"done";const{data:E}=await n.rest.pulls.get({owner:a,repo:c,pull_number:o});if(E.head.sha!==t.headSha)return"outdated";if(d)await n.
rest.issues.updateComment({owner:a,repo:c,comment_id:d.id,body:l});else await n.rest.issues.createComment({owner:a,repo:c,issue_number:o,body:l,...N});return"done"};const v="Regenerate CMake with cmak\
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
repo}`,branchName:t.headBranch},expectedHeadOid:t.headSha,message:{headline:v,body:t.headBranch.startsWith("dependabot/")?"[dependabot skip]":""},fileChanges:{additions:r}},...N})}function Z(n,t){let e=false;
return async r=>{try{await A(r,n,t)}catch(s){e||=(s.status??0)>=500;if(!e||!await p(r,n))throw s}}}var z=u(3857);var Y=u(968);var j=u(4285);var F=u(3589);;const X=30;function q(n){const t=n.filter(({severity:e,
replacement:r})=>e==="error"&&r!==void 0);return[...(0,Y.$z)(t,({file:e,line:r})=>[e,r].join(":")).values()].flatMap(e=>{const{file:r,line:s,excerpt:a}=e[0]??{};if(!r||!s||!a)return[];const c=e.toSorted(
(h,i)=>(i.column??0)-(h.column??0)).reduce((h,{column:i=1,endColumn:d=1,replacement:O=""})=>h.slice(0,i-1)+O+h.slice(d-1),a);const o=(0,F.o)(`${r}
${a}`,16);const l=`<!-- cmake-rig suggestion ${o} -->`;const m=e.map(h=>(0,j.CS)((0,b.P8)(h)));return{path:r,line:s,original:a,marker:l,body:[l,...m,(0,j.OF)(c,"suggestion")].join("\n\n")}})}function _(n){
const t=(0,z.i)(n).flatMap(e=>e.hunks);return new Map(t.flatMap(({newStart:e,lines:r})=>r.filter(s=>/^[ +]/.test(s)).map((s,a)=>[e+a,s.slice(1)])))}async function tt(n,t,e){const r={owner:t.owner,repo:t.
repo,pull_number:t.number};const s=new Set(e.map(({path:d})=>d));const a=await n.paginate(n.rest.pulls.listFiles,{...r,per_page:100});const c=new Map(a.filter(({filename:d})=>s.has(d)).map(({filename:d,
patch:O=""})=>[d,_(O)]));const o=e.filter(({path:d,line:O,original:E})=>c.get(d)?.get(O)?.replace(/^\ufeff|\r$/g,"")===E);if(o.length===0)return;const l=await n.paginate(n.rest.pulls.listReviewComments,
{...r,per_page:100});const m=new Set(l.map(({body:d})=>d.split(/\r?\n/,1)[0]));const h=o.filter(({marker:d})=>!m.has(d)).slice(0,X).map(({path:d,line:O,body:E})=>({path:d,line:O,side:"RIGHT",body:E}));
if(h.length===0)return;const i="cmake-rig suggests corrections for these cells.";await n.rest.pulls.createReview({...r,commit_id:t.headSha,event:"COMMENT",body:i,comments:h,...N})};const et="A fork's \
pull request gets a read-only token, except under pull_request_target. The annotations and the job summary have every finding.";const nt="The branch is protected, and this token may not commit to it. \
Run the job summary's command, or give a github-token that may bypass the rule.";function st(n,t,{hasReadOnlyToken:e}){const{status:r,message:s,response:a,errors:c=[]}=n;const o=c.map(({type:i})=>i);const l=r===
429||/rate limit/i.test(s)||a?.headers?.["retry-after"]!==void 0;if(l)return"GitHub's rate limit was reached. Run the job again later.";const m=o.includes("BRANCH_PROTECTION_RULE_VIOLATION")||/protected branch|rule violation/i.
test(s);if(m)return nt;if(o.includes("STALE_DATA")||r===422){return"The pull request has probably moved on, and its next run will try again."}if(r===401)return"github-token is not valid.";if(r!==403&&
r!==404&&!o.includes("FORBIDDEN")){return"Run the job again later."}if(e)return et;const h=new Set(t.map(i=>i==="autofix"?"contents":"pull-requests"));return`Grant the job ${[...h].map(i=>`"${i}: writ\
e"`).join(" and ")}.`}async function rt(n,t,{comment:e,suggestions:r,fixes:s}){let a=false;const c=new Map;if(e){c.set("comment",async E=>{a=await g(E,t,e)==="outdated"})}if(r.length>0){c.set("suggest",
E=>tt(E,t,r))}if(s.length>0)c.set("autofix",Z(t,s));const o=new B(n);const l=new Map;for(const[E,L]of c){const Q=o.hasTime?await o.attempt(L):{message:"the time was up"};if(Q)l.set(E,Q)}const[m]=l.values();
if(!m)return{isOutdated:a};const h=[...l.keys()];const i=(0,C.TL)(m.message.replaceAll(n,"***").replace(/\s+/g," "));const d=`${(0,C.KE)(h)} could not be done. GitHub's API answered ${m.status?`${m.status}\
, `:""}${i}.`;const O=st(m,h,t);return{failure:(0,b.$e)("github-api",d,{hint:O}),isOutdated:a}}var at=u(2296);var ot=u(8850);var it=u(1749);var G=u(9374);var ct=u(1547);var ut=u(8429);var dt=u(4336);var W=u(
2336);var K=u(6753);;function J(n,t){return n.tablePairs().flatMap(({source:{table:e,items:r},blockOf:s})=>r.flatMap((a,c)=>{const o=(0,W.JT)(a);return o?{table:e,test:o,port:t.get(o)??(0,W.JT)(s[c]?.
item)?.port}:[]}))}function lt(n,t){const e=t.table.header.kind.columns.map(({name:s})=>({field:s,from:(0,K.WC)(n.test,s).text,to:(0,K.WC)(t.test,s).text}));const r=n.port&&t.port?[{field:"port",from:String(
n.port),to:String(t.port)}]:[];return[...e,...r].filter(({from:s,to:a})=>s!==a)}function ft(n,t){if(n){return n.table.faulty.has(n.test)||t.table.faulty.has(t.test)?"":(0,W.g7)(lt(n,t))}const e=(0,K.WC)(
t.test,"timeout").text;return["added",e&&`timeout ${e}`,t.port?`port ${t.port}`:""].filter(Boolean).join(", ")}function mt(n,{parsed:t,changes:e}){const r=new Map((0,dt.CZ)(e,"port").flatMap(({entries:i,
to:d})=>i.map(O=>[O,d])));const[s,a]=[J(n,new Map),J(t,r)];const c=(0,ut.Pe)(a,s,({table:i,test:d})=>`${i.file}\0${d.name}`,({table:i,test:d})=>(0,W.Ac)(i.codec,d));const o=new Set(c.values());const l=new Set(
t.pairs().map(({source:i})=>i.file));const m=new Set(t.selected().filter(i=>!l.has(i)));const h=s.filter(i=>!o.has(i)&&!m.has(i.table.file));return[...a.map(i=>({row:i,change:ft(c.get(i),i)})),...h.map(
i=>({row:i,change:"removed"}))].flatMap(({row:i,change:d})=>d?{file:i.table.file,test:i.test.name,change:d}:[])}var pt=u(3759);;const ht="The comment was left alone, as the pull request has a newer co\
mmit.";async function gt({history:n,plan:t}){const e=t&&await n?.base();if(!t||!e||e instanceof T.HR)return[];const r=mt(await ct.j.of(e),t);const s=r.map(({test:c,file:o,change:l})=>[c,l,o]);const a=[
"Test","Change","Table"];return s.length>0?[{title:"What this does to the tests",columns:a,rows:s}]:[]}async function yt(n){const{inputs:t,report:e,invocation:r,event:s}=n;const a=[t["working-director\
y"],...t.paths].join("\n");const c=(0,F.o)(a,12);const o=e.diagnostics.map(m=>({...m,output:void 0,command:void 0}));const l={...e,diagnostics:o,listings:await gt(n)};return{marker:a==="."?"<!-- cmake\
-rig -->":`<!-- cmake-rig ${c} -->`,text:await(0,j.xE)(l,{advice:(0,at.c)(e,r),filesUrl:s.filesUrl,limit:f}),mayCreate:t.comment==="always"||(0,ot.Cs)(e)}}async function wt({inputs:n,event:t,pull:e,history:r,
plan:s}){if(!n.autofix||!r||!s?.rewrites.length||(0,G.i)(s).some(b.bJ)){return[]}if(t.isPullRequestTarget){return new T.HR("a pull request is only read under pull_request_target")}if(e.isFork)return new T.
HR("a fork's branch cannot be written to");const a=await r.at(e.headSha);if(a instanceof T.HR)return new T.HR(`the head cannot be read (${a.reason})`);const c={...a.settings,force:false,prune:false};const o=await(0,
it.C)({...a,settings:c},r);if(o instanceof T.HR||(0,G.i)(o).some(b.bJ)){return new T.HR("the branch has findings that need a person")}const l=new Set(V(s));return o.rewrites.length>0&&V(o).every(m=>l.
has(m))?o.rewrites:new T.HR("the branch needs the base branch merged in first")}function V({changes:n}){return n.filter(({action:t,kind:e})=>t==="apply"&&e!=="port").map(pt.x2)}function bt(n){return[(0,
b.$e)("github-api",`The pull request was not updated, as ${n}.`)]}async function Tt(n){const{inputs:t,pull:e,report:r}=n;const s=t.comment==="never"?void 0:await yt(n);const a=t.suggest?q(r.diagnostics):
[];const c=await wt(n);const o=c instanceof T.HR?[]:c;const l=[];if(s||a.length>0||o.length>0){const h=t["github-token"];if(!h)return bt("github-token is empty");const{failure:i,isOutdated:d}=await rt(
h,e,{comment:s,suggestions:a,fixes:o});if(i)return[i];if(d)l.push((0,b.lm)("github-api",ht))}if(c instanceof T.HR){return[(0,b.$e)("github-api",c.about("autofix made no commit"),{hint:"The job summary\
 has the command to run on the branch."})]}const m=(0,C.KE)(o.map(({path:h})=>h));if(m)l.push((0,b.lm)("github-api",`autofix committed ${m} to ${e.headBranch}.`));return l}}),3759:(function(k,S,u){u.d(
S,{VS:function(){return B},e$:function(){return N},x2:function(){return P}});var b=u(968);var T=u(593);var C=u(4336);var R=u(2336);const M=200;function x(f){const{source:y,output:w}=f.pair;const{codec:g}=y;
switch(f.kind){case"header":return[w.state,y.items.map(v=>(0,R.kl)(g,v))];case"conflict":return w.before;case"field":return[g.keyOf(f.entry),f.field,f.from,f.to];case"missing":case"outdated":{const{item:v}=f;
return[(0,R.kl)(g,v),v instanceof R.fz&&v.details.neededBy?.()]}case"extra":case"hand-written":case"file-gone":return(0,T.k8)(w,f.block);case"also-kept":return(0,R.kl)(g,f.entry);case"order":return[f.
among,y.file];case"port":return H(f.entries[0]?.name,f.from,f.width)}}function H(f,y,w){return[f,y,w]}function P(f){return JSON.stringify([f.kind,x(f)])}function U({code:f,test:y,facts:w,excerpt:g,column:v=1,
endColumn:I=1,file:D}){const p=g?.slice(v-1,Math.min(I-1,v+M));return JSON.stringify([f,y,w??p??D])}function $(f){const y=(0,b.Tr)(f);return w=>{const g=y.get(w)??0;if(g>0)y.set(w,g-1);return g>0}}function N(f,y,w){
const g=$(y.map(P));const v=new Set((0,C.CZ)(y,"port").flatMap(({clash:p})=>p?.kind==="overlap"?JSON.stringify(H(p.name,p.port,p.width)):[]));const I=f.map(p=>{if(p.kind==="order"&&p.among==="entries"){
return{...p,isOld:w(p.pair)}}const A=p.kind==="port"&&v.has(JSON.stringify(x(p)));return{...p,isOld:g(P(p))||A}});const D=new Set((0,C.CZ)(I,"missing").map(({isOld:p,replaces:A})=>p?void 0:A));return I.
map(p=>p.kind==="hand-written"&&D.has(p.block)?{...p,isOld:false}:p)}function B(f,y){const w=$(y.map(U));return f.map(g=>w(U(g))?{...g,severity:"notice"}:g)}}),3589:(function(k,S,u){u.d(S,{o:function(){
return C}});var b=u(7598);var T=u.n(b);function C(R,M){return(0,b.createHash)("sha256").update(R).digest("hex").slice(0,M)}})};;
