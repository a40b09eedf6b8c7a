"use strict";exports.id=15;exports.ids=[15];exports.modules={5015:(function(_,u,a){a.d(u,{WorkflowEvent:function(){return l}});var i=a(1650);class l{payload=JSON.parse(i.aq.read(process.env.GITHUB_EVENT_PATH??"")||
"{}");repository=process.env.GITHUB_REPOSITORY??"";server=process.env.GITHUB_SERVER_URL||"https://github.com";isPullRequestTarget=process.env.GITHUB_EVENT_NAME==="pull_request_target";get isFromFork(){
const{pull_request:e,workflow_run:s}=this.payload;return Boolean(e??s)&&(e?.head?.repo??s?.head_repository)?.full_name!==this.repository}get pullRequest(){const{number:e=0,head:s,base:r}=this.payload.
pull_request??{};if(!s?.sha)return void 0;const[t="",o=""]=this.repository.split("/");const n=this.isFromFork;const h=n&&!this.isPullRequestTarget;const{sha:p,ref:c=""}=s;return{owner:t,repo:o,number:e,
headSha:p,headBranch:c,baseSha:r?.sha,isFork:n,hasReadOnlyToken:h}}get filesUrl(){const e=this.pullRequest?.headSha??process.env.GITHUB_SHA;return e&&`${this.server}/${this.repository}/blob/${e}`}async isMerge(e){
const[,s]=await e.parents();return s!==void 0&&s===this.pullRequest?.headSha}async base(e){const{pull_request:s,merge_group:r,before:t,repository:o}=this.payload;if(s){return(await this.isMerge(e)?(await e.
parents())[0]:s.base?.sha)??"HEAD"}if(!t||/[^0]/.test(t))return r?.base_sha??t??"HEAD";return o?.default_branch?`origin/${o.default_branch}`:"HEAD"}fetchSettings(e){if(!e)return[];const s=`http.${this.
server}/.extraheader`;const r=`AUTHORIZATION: basic ${Buffer.from(`x-access-token:${e}`).toString("base64")}`;return[[s,""],[s,r]]}}})};;
