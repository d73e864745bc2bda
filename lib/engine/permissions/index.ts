export { decidePermission, judgeApprovedRewrite } from './decide';
export { type IfResult, matchesIf } from './if-filter';
export { denyBeforeHooks } from './restrictions';
export { applyPermissionUpdates, initialPermissions, permissionSuggestions, permissionsAfter } from './updates';
